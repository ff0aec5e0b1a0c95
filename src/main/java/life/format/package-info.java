/**
 * Reads and writes pattern files. Start at {@link life.format.PatternReader} and {@link life.format.PatternWriter}.
 *
 * <p>Each standard format has a strict parser, which stops at the first line that is not in its syntax. All guessing is in
 * {@code TypedTextReader} and in the classes for grids and lists that it leads to. No strict parser may use those.
 *
 * <p>Parsers and encoders report bad input with {@code RefusalException}, which the reader and the writer convert.
 */
package life.format;
