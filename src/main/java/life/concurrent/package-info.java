/** Cancellation, background threads and the memory budget. */
@NullMarked
package life.concurrent;

import org.jspecify.annotations.NullMarked;
