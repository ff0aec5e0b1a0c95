/** The commands of the window, and the menus, keys and buttons that run them. */
@NullMarked
package life.ui.command;

import org.jspecify.annotations.NullMarked;
