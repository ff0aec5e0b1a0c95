package life.format.parse;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import life.format.common.PatternData;
import life.format.common.Rulestring;
import life.format.input.LineReader;
import org.jspecify.annotations.Nullable;

/**
 * A parsed pattern, with what the user should know about it.
 *
 * @param isWhole false if saving the pattern over its file could lose something
 * @param gridError present if cells lie outside the file's grid; the pattern is then on a grid that holds them all
 */
public record ParseResult(
        PatternData pattern, InputFormat format, List<String> notices, boolean isWhole, Optional<String> gridError) {

    /**
     * Reads the text above the cells, the cells, and the text after them. Then it places the cells on their grid.
     *
     * @param ruleOverride replaces the file's rule, unless it is null
     */
    public static ParseResult parse(LineReader lines, @Nullable Rulestring ruleOverride) throws IOException {
        PatternBuilder pattern = new PatternBuilder(ruleOverride);
        InputFormat format = new FormatDetector(lines, pattern).detect();
        ParsedCells cells = format.parse(lines, pattern);
        TrailingText.read(lines, pattern);
        if (lines.sawNul()) {
            pattern.addNotice("The file's NUL characters were ignored.");
        }
        return pattern.build(cells.placeOn(pattern.rule().edges(), pattern.isGridOverridden()), format);
    }
}
