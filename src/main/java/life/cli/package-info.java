/** The commands. They need no display and load no JavaFX. */
@NullMarked
package life.cli;

import org.jspecify.annotations.NullMarked;
