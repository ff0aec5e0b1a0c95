/**
 * Reads and writes pattern files. Start at {@link life.format.PatternReader} and {@link life.format.PatternWriter}.
 *
 * <p>This package is a facade. Its sub-packages are not exported: {@code input} turns bytes into lines, {@code parse}
 * turns lines into a pattern, and {@code encode} writes one. They report bad input with {@code RefusalException},
 * which the facade converts to {@link life.format.PatternException}.
 */
@NullMarked
package life.format;

import org.jspecify.annotations.NullMarked;
