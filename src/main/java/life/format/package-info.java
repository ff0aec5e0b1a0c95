/**
 * Reads and writes pattern files. Start at {@link life.format.PatternReader} and {@link life.format.PatternWriter}.
 *
 * <p>The sub-packages are not exported: {@code parse} turns text into a pattern, and {@code quadtree} converts to and
 * from a board's tree. They report bad input with {@code RefusalException}, which this package converts.
 */
@NullMarked
package life.format;

import org.jspecify.annotations.NullMarked;
