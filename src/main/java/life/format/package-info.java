/**
 * Reading and writing patterns: start at {@link life.format.PatternReader} and {@link life.format.PatternWriter}.
 *
 * <p>Reading is one pass that never holds the whole text. {@code InputDecoder} undoes gzip and UTF-16, and {@code Text}
 * gives characters. {@code FormatDetector} reads up to the line that shows the syntax, the parser of that syntax reads the
 * cells, and {@code TrailingText} keeps what follows them. They all fill in a {@code PatternBuilder}, which {@code GridPlacement} puts
 * on its grid.
 */
@NullMarked
package life.format;

import org.jspecify.annotations.NullMarked;
