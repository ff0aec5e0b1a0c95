package life.format.parse;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import life.core.Moment;
import life.format.rule.RuleFiles;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** Reads the text above the cells, the cells, and the text after them. */
public final class PatternParser {

    /** The formats that can be read. */
    public enum InputFormat {
        RLE,
        MACROCELL,
        LIFE_105,
        LIFE_106,
        MCELL,
        APGCODE,
        PBM,
        PLAINTEXT,
        /** Any grid of two marks other than plaintext. */
        GRID,
        /** Pairs of coordinates with no Life 1.06 header. */
        COORDINATE_LIST,
        /** JSON, or an array as a programming language writes it. */
        NESTED_LIST
    }

    /**
     * A parsed pattern. It cannot hold the exported types, because that would be a package cycle.
     *
     * @param isWhole false if saving the pattern over its file could lose something
     * @param gridError present if cells lie outside the file's grid; the pattern is then on a grid that holds them all
     */
    public record Result(
            Moment moment,
            String name,
            String author,
            List<String> comments,
            InputFormat format,
            List<String> notices,
            boolean isWhole,
            Optional<String> gridError) {}

    private PatternParser() {}

    /**
     * Parses the whole text.
     *
     * @param ruleOverride replaces the file's rule, unless it is null
     * @param ruleFiles null to read only two-state boards
     * @param onRead runs after each buffer of text
     */
    public static Result parse(
            Reader text, @Nullable String ruleOverride, @Nullable RuleFiles ruleFiles, IORunnable onRead)
            throws IOException {
        LineReader lines = new LineReader(text, onRead);
        PatternBuilder pattern = new PatternBuilder(new PatternRule(ruleOverride, ruleFiles));
        InputFormat format = new FormatDetector(lines, pattern).detect();
        ParsedCells cells = switch (format) {
            case RLE -> RleParser.parse(lines, pattern);
            case MACROCELL -> new MacrocellParser(lines, pattern).parse();
            case LIFE_105 -> Life105Parser.parse(lines, pattern);
            case LIFE_106 -> CoordinateListParser.parseLife106(lines, pattern);
            case MCELL -> new McellParser(lines, pattern).parse();
            case APGCODE ->
                ParsedCells.framed(
                        ApgcodeParser.decode(
                                Objects.requireNonNull(lines.next()).text()),
                        0,
                        0);
            case PBM -> GridParser.parsePbm(lines, pattern);
            case PLAINTEXT, GRID -> new GridParser(lines, pattern).parse();
            case COORDINATE_LIST -> CoordinateListParser.parseHeaderless(lines, pattern);
            case NESTED_LIST -> new NestedListParser(lines, pattern).parse();
        };
        NotesParser.keepRest(lines, pattern, format == InputFormat.RLE || format == InputFormat.APGCODE);
        if (lines.sawNul()) {
            pattern.addNotice("The file's NUL characters were ignored.");
        }
        return pattern.build(cells, format);
    }
}
