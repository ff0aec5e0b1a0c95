/** Splits a board into periodic objects, and proves that they never collide. */
@NullMarked
package life.analysis.objects;

import org.jspecify.annotations.NullMarked;
