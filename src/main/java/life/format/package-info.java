/**
 * Reads and writes pattern files. Start at {@link life.format.PatternReader} and {@link life.format.PatternWriter}.
 *
 * <p>The sub-packages are not exported: {@code parse} turns text into a pattern, {@code quadtree} converts to and from
 * a board's tree, and {@code common} holds what reading and writing share. They report bad input with {@code
 * RefusalException}, which this package converts to {@link life.format.PatternException}.
 */
@NullMarked
package life.format;

import org.jspecify.annotations.NullMarked;
