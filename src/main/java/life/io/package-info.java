/** Atomic file replacement, and I/O errors reworded for the user. */
@NullMarked
package life.io;

import org.jspecify.annotations.NullMarked;
