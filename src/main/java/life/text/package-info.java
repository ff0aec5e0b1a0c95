/** Parses and formats the numbers and messages that both the window and the commands use. */
@NullMarked
package life.text;

import org.jspecify.annotations.NullMarked;
