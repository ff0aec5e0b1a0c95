package life.format.parse;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/**
 * Parses RLE: an optional header such as {@code x = 3, y = 3, rule = B3/S23}, and then runs up to a {@code !}. In pasted
 * text the header may be split in two, or have the runs joined to it. A usual header needs no regular expression, which
 * keeps start-up fast.
 */
final class RleParser {

    private static final String SEPARATORS = " ,;";

    /** A rule may contain spaces and commas. It ends before a word that is another key, cells or a comment. */
    private static final String END_OF_RULE = "(?<! ) ++(?=[^ $!=]*+ *+=|[^ $!]*+[$!]|#|[\\db]*+o[\\dbo]*+(?!\\S))";

    private RleParser() {}

    /** Whether the line has, at this index, "x = 3, y =" or a final "x = 3,". */
    static boolean headerStartsAt(Line line, int index) {
        int width = indexOfValue(line, index, "x");
        int end = width < 0 ? width : line.skip(width, "-0123456789");
        return end > width
                && (indexOfValue(line, line.skip(end, SEPARATORS), "y") >= 0
                        || line.from(end).text().equals(","));
    }

    /** If the key and an equals sign are at this index, returns the index of the value. Otherwise returns -1. */
    static int indexOfValue(Line line, int index, String key) {
        boolean hasKey = line.text().regionMatches(true, index, key, 0, key.length());
        int sign = hasKey ? line.skip(index + key.length(), " ") : -1;
        return line.text().startsWith("=", sign) ? line.skip(sign + 1, " ") : -1;
    }

    static ParsedCells parse(LineReader lines, PatternBuilder pattern) throws IOException {
        Point size = readHeader(lines, pattern);
        NotesParser.parseHashLines(lines, pattern);
        pattern.rule().current();
        RowBuilder cells = new RowBuilder();
        Point position = pattern.position();
        if (position != null) {
            cells.moveTo(position.x(), position.y());
        }
        RunDecoder runs = new RunDecoder(lines, pattern, cells);
        boolean hasEnd = readRuns(runs, lines, pattern);
        runs.endLonePrefix();
        if (!hasEnd && cells.hasCount()) {
            throw lines.error("the pattern ends in the middle of a run, so it has been cut short");
        } else if (!hasEnd && size != null) {
            pattern.addNotice("The pattern has no final '!', so it may have been cut short.");
        }
        return new ParsedCells(
                cells.build(), position != null, size == null ? 0 : size.x(), size == null ? 0 : size.y());
    }

    /** Returns whether the runs ended with a '!'. */
    private static boolean readRuns(RunDecoder runs, LineReader lines, PatternBuilder pattern) throws IOException {
        for (Line line; (line = lines.next()) != null; NotesParser.parseHashLines(lines, pattern)) {
            int end = runs.decode(line);
            if (end >= 0) {
                lines.pushBack(List.of(line.from(end)));
                return true;
            }
            lines.scan(runs);
        }
        return false;
    }

    /** Sets the pattern's rule, and returns the stated size, or null if there is no header. */
    private static @Nullable Point readHeader(LineReader lines, PatternBuilder pattern) throws IOException {
        long width = 0;
        long height = 0;
        boolean isPresent = false;
        for (Line line; (line = lines.peekNonBlank()) != null; ) {
            int keyEnd = line.skip(0, LineClassifier.LETTERS);
            int sign = line.skip(keyEnd, " ");
            String key = line.text().substring(0, keyEnd).toLowerCase(Locale.ROOT);
            boolean hasSign = line.text().startsWith("=", sign)
                    || (key.equals("rule") && line.text().startsWith(":", sign));
            if (key.isEmpty() || !hasSign) {
                break;
            }
            Line rest = line.from(sign + 1);
            String value = rest.text().replace(',', ' ').replace(';', ' ').split(" ", 2)[0];
            // The size is only a hint, so a negative one counts as not given.
            switch (key) {
                case "x" -> width = Math.max(0, line.parseNumber(value));
                case "y" -> height = Math.max(0, line.parseNumber(value));
                case "r", "rule", "rules" -> {
                    value = rest.text().contains(" ") ? rest.text().split(END_OF_RULE, 2)[0] : rest.text();
                    boolean hasSeparator = value.endsWith(",") || value.endsWith(";");
                    pattern.rule().set(hasSeparator ? value.substring(0, value.length() - 1) : value, line);
                }
                default -> pattern.addNotice("The header's " + Line.quote(key + " = " + value) + " was ignored.");
            }
            isPresent = true;
            lines.replaceNext(rest.from(rest.skip(value.length(), SEPARATORS)));
        }
        return isPresent ? new Point(width, height) : null;
    }
}
