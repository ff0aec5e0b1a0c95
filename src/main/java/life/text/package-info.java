/** Words and numbers that the window and the commands have in common. */
@NullMarked
package life.text;

import org.jspecify.annotations.NullMarked;
