package life.format.parse;

import java.io.IOException;
import life.format.common.Excerpts;
import life.format.input.Line;
import life.format.input.LineReader;
import org.jspecify.annotations.Nullable;

/** Keeps the text after a pattern's cells as comments, so that saving the pattern loses none of it. */
final class TrailingText {

    private TrailingText() {}

    /** Takes the next non-blank line, or returns null where the cells end: at the end of the block, or at prose. */
    static @Nullable Line nextPatternLine(LineReader lines) throws IOException {
        Line line = lines.peekNonBlank();
        return line == null || (line.text().charAt(0) != '#' && LineClassifier.isProse(line)) ? null : lines.next();
    }

    /** Reads on from where a parser stopped. If more cells follow in the same block, that line is an error. */
    static void read(LineReader lines, PatternBuilder pattern) throws IOException {
        Line first = lines.peekNonBlank();
        if (first != null) {
            keep(first, pattern);
            lines.next();
            for (Line line = lines.next(); line != null; line = lines.next()) {
                if (LineClassifier.looksLikeCells(line)) {
                    throw first.error(Excerpts.quote(first.text()) + " is not part of a pattern");
                }
                keep(line, pattern);
            }
        }
        readAll(lines, pattern);
    }

    /** Reads to the end of the text, whatever it holds. For a format that marks the end of its cells. */
    static void readAll(LineReader lines, PatternBuilder pattern) throws IOException {
        do {
            for (Line line = lines.next(); line != null; line = lines.next()) {
                keep(line, pattern);
            }
        } while (lines.nextBlock());
    }

    private static void keep(Line line, PatternBuilder pattern) {
        if (LineClassifier.formatOfHeader(line) != null || ApgcodeParser.looksLike(line.text())) {
            pattern.addLoss("Only the first pattern was opened; the text after it is kept in the comments.");
        }
        String text = line.original();
        if (!line.isBlank()) {
            pattern.addComment(text.startsWith("#C ") ? text.substring(3) : text.equals("#C") ? "" : text);
        }
    }
}
