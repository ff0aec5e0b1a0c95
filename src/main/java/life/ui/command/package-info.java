/** Everything the user can ask for, stated once, and the menus, keys and buttons that follow from it. */
@NullMarked
package life.ui.command;

import org.jspecify.annotations.NullMarked;
