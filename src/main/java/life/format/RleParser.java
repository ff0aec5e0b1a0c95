package life.format;

import static life.text.Failures.quote;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/**
 * Parses RLE: an optional header such as {@code x = 3, y = 3, rule = B3/S23}, and then runs up to a {@code !}. In pasted
 * text the header may be split in two, or have the runs joined to it.
 */
final class RleParser {

    /** The start of a header: "x = 3, y =", or "x = 3," at the end of a line. */
    static final Pattern HEADER = Pattern.compile("(?i)x *+= *+[-\\d]++(?:[ ,;]*+y *+=| *+,$)");

    /** A rule may contain spaces and commas. It ends with the line, or before a word that is a key, runs or a comment. */
    private static final String END_OF_RULE = "$|(?<! ) ++(?=[^ $!=]*+ *+=|[^ $!]*+[$!]|#|[\\db]*+o[\\dbo]*+(?!\\S))";

    private static final Pattern RULE_FIELD =
            Pattern.compile("(?i:(?:rules?|r) *+=|rule *+:) *+(.*?)[,;]?(?:" + END_OF_RULE + ")[ ,;]*+");

    private static final Pattern OTHER_FIELD = Pattern.compile("([a-zA-Z]++) *+= *+([^ ,;]*+)[ ,;]*+");

    private RleParser() {}

    static ParsedCells parse(LineReader lines, PatternBuilder pattern) throws IOException {
        Point size = readHeader(lines, pattern);
        NotesParser.parseHashLines(lines, pattern);
        pattern.rule().parseText();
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

    /** Sets the pattern's rule, and returns the stated size, or null if there is no header. */
    private static @Nullable Point readHeader(LineReader lines, PatternBuilder pattern) throws IOException {
        Point size = null;
        for (Line line; (line = lines.peekNonBlank()) != null; ) {
            Matcher field = RULE_FIELD.matcher(line.text());
            if (field.lookingAt()) {
                pattern.rule().set(field.group(1), line);
            } else if (field.usePattern(OTHER_FIELD).lookingAt()) {
                size = size == null ? new Point(0, 0) : size;
                String key = field.group(1).toLowerCase(Locale.ROOT);
                switch (key) {
                    case "x" -> size = new Point(line.parseNumber(field.group(2)), size.y());
                    case "y" -> size = new Point(size.x(), line.parseNumber(field.group(2)));
                    default ->
                        pattern.addNotice("The header's " + quote(key + " = " + field.group(2)) + " was ignored.");
                }
            } else {
                break;
            }
            lines.replaceNext(line.from(field.end()));
        }
        return size;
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
}
