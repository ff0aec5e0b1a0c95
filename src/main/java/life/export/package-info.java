/** Exports boards as PNG and GIF, and population histories as CSV. */
@NullMarked
package life.export;

import org.jspecify.annotations.NullMarked;
