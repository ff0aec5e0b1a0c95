package life.format.parse;

import static java.util.function.Predicate.not;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.error.RefusalException;
import life.format.common.Excerpts;
import life.format.input.Line;
import life.format.input.LineReader;
import org.jspecify.annotations.Nullable;

/** Reads the comments and titles above the cells, up to the first line that shows which format the file has. */
final class FormatDetector {

    private static final int MAX_TITLE_LINES = 1000;
    private static final int MAX_HEADER_LINES = 50;
    private static final int LOOKAHEAD_LINES = 50;

    /** Finds the rule in a title, or in an RLE header that is too garbled to be recognised. */
    private static final String RULE_IN_TITLE = "(?i)\\brule *(?:=|:(?= *\\S*/)) *(\\S*[^\\s,.;])";

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final List<String> title = new ArrayList<>();

    /** Lines that are not rows of cells: any banner seen so far, such as "#####", and after a # comment a lone "#". */
    private final Set<String> banners = new HashSet<>();

    private int headerLines;
    private boolean hasPlaintextComments;

    /** Blank lines since the first plaintext comment. If the file is plaintext, they are its first rows. */
    private int blankRows;

    FormatDetector(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
    }

    /** Leaves the reader at the first line that the format's parser needs. */
    InputFormat detect() throws IOException {
        do {
            for (Line line = lines.peek(); line != null; line = lines.peek()) {
                InputFormat format = detectOrConsume(line);
                if (format != null) {
                    pattern.addTitle(title);
                    Line blank = Line.of(line.number(), "");
                    for (int i = 0; i < blankRows && format == InputFormat.PLAINTEXT; i++) {
                        lines.pushBack(blank);
                    }
                    return format;
                }
            }
        } while (lines.nextBlock());
        if (hasPlaintextComments && title.isEmpty()) {
            return InputFormat.PLAINTEXT;
        }
        throw title.isEmpty() && banners.isEmpty() && !lines.sawNul()
                ? new RefusalException("it is empty")
                : notAPattern();
    }

    /** Returns the format that starts at this line. If none does, it consumes the line as a note. */
    private @Nullable InputFormat detectOrConsume(Line line) throws IOException {
        lines.token().throwIfCancelled();
        InputFormat format = LineClassifier.formatOfHeader(line);
        if (format == InputFormat.LIFE_105 || format == InputFormat.LIFE_106) {
            lines.next();
            // Drops the version, and keeps anything after it on the line.
            lines.pushBack(Line.of(line.number(), line.text().replaceFirst("^[^1]*+[\\d.]++", "")));
        }
        if (format != null) {
            return format;
        }
        if (line.isBlank() || LineClassifier.isEditorCommand(line)) {
            blankRows += hasPlaintextComments ? 1 : 0;
            lines.next();
            return null;
        }
        return line.startsWith("#") || line.startsWith("!") ? detectAtComment(line) : detectAtText(line);
    }

    /** A line that starts with # may also start a block of Life 1.05, or be a row of a grid. */
    private @Nullable InputFormat detectAtComment(Line line) throws IOException {
        List<Line> ahead = lines.lookAhead(LOOKAHEAD_LINES, false);
        boolean isLast = ahead.size() == 1;
        if (isLast && line.startsWith("#") && splitBeforeRleHeader(line)) {
            return null;
        }
        if (Life105Parser.startsBlock(line)
                && (isLast || !LineClassifier.isCertainlyRle(ahead.get(1)))
                && !isHeaderAhead()) {
            return InputFormat.LIFE_105;
        }
        if (!LineClassifier.isComment(line)) {
            boolean isBanner = banners.contains(line.text()) || startsCommentBlock(ahead);
            if (!isBanner && !isHeaderAhead()) {
                return detectTyped(line);
            }
            banners.add(line.text());
        }
        if (line.startsWith("!")) {
            hasPlaintextComments = true;
        } else {
            banners.add("#");
        }
        CommentLineParser.parse(line, pattern);
        lines.next();
        return null;
    }

    /** Whether the # lines at the start include a comment, and are not the end of the text. */
    private static boolean startsCommentBlock(List<Line> ahead) {
        List<Line> block =
                ahead.stream().takeWhile(line -> line.startsWith("#")).toList();
        return block.stream().anyMatch(LineClassifier::isComment)
                && (block.size() < ahead.size() || block.size() == LOOKAHEAD_LINES);
    }

    private @Nullable InputFormat detectAtText(Line line) throws IOException {
        if (LineClassifier.isCertainlyRle(line)) {
            return InputFormat.RLE;
        }
        if (splitBeforeRleHeader(line)) {
            return null;
        }
        if (isHeaderAhead()) {
            return consumeTitle(line);
        } else if (ApgcodeParser.looksLike(line.text())) {
            return InputFormat.APGCODE;
        } else if (line.text().equals("P1")) {
            return InputFormat.PBM;
        } else if (!hasPlaintextComments && LineClassifier.isProbablyRle(lines.lookAhead(LOOKAHEAD_LINES, false))) {
            return InputFormat.RLE;
        } else if (NestedListParser.startsAt(line)) {
            return InputFormat.NESTED_LIST;
        }
        return LineClassifier.isProse(line) ? consumeTitle(line) : detectTyped(line);
    }

    /** Decides whether a grid or a coordinate list starts at a line that is not prose. */
    private @Nullable InputFormat detectTyped(Line line) throws IOException {
        List<Line> ahead = lines.lookAhead(GridStyle.SAMPLE_LINES, false);
        List<Line> data = LineClassifier.dataLines(ahead);
        List<Line> rest = data.subList(1, data.size());
        boolean isList = CoordinateListParser.isList(CoordinateListParser.isPair(line) ? data : rest);
        if (isList ? GridHeaders.isAboveCoordinates(line, rest) : GridHeaders.isAboveGrid(line, rest)) {
            return consumeHeader(line, GridHeaders.isSize(line, rest));
        }
        if (isList) {
            return InputFormat.COORDINATE_LIST;
        }
        GridStyle grid = GridStyle.of(data);
        // Prose has dots, stars and numbers too, so below a title a single line is a row only if it ends the text.
        boolean isPunctuation = data.size() == 1
                && !title.isEmpty()
                && (ahead.stream().filter(not(LineClassifier::isComment)).count() > 1 || !grid.hasLiveCells());
        boolean isShortText = data.size() == 1
                ? grid.marks().certainty() != CellMarks.Certainty.KNOWN
                : data.size() == 2 && LineClassifier.count(String.join("", grid.rows()), CellMarks.COMMON) == 0;
        if (isPunctuation || isShortText) {
            return consumeTitle(line);
        }
        return grid.marks().isPlaintext() ? InputFormat.PLAINTEXT : InputFormat.GRID;
    }

    /** If an RLE header starts inside the line, as when pasting lost the line breaks, keeps what precedes it as notes. */
    private boolean splitBeforeRleHeader(Line line) throws IOException {
        Matcher header = RleHeader.START.matcher(line.text());
        if (!header.find()) {
            return false;
        }
        for (String note : line.text().substring(0, header.start()).split(" (?=#[A-Za-z])", -1)) {
            if (note.startsWith("#")) {
                CommentLineParser.parse(Line.of(line.number(), note), pattern);
            } else {
                pattern.addComment(note);
            }
        }
        lines.next();
        lines.pushBack(line.from(header.start()));
        return true;
    }

    /** Keeps the line as a note, and returns null for "no format yet". A size that matches the grid needs no notice. */
    private @Nullable InputFormat consumeHeader(Line line, boolean isSize) throws IOException {
        if (++headerLines > MAX_HEADER_LINES) {
            throw notAPattern();
        }
        if (line.text().chars().anyMatch(LineClassifier::isWordLetter)) {
            return consumeTitle(line);
        }
        if (!isSize) {
            pattern.addNotice(line.describe() + " was kept as a comment, not read as cells.");
        }
        pattern.addComment(line.text());
        lines.next();
        return null;
    }

    private @Nullable InputFormat consumeTitle(Line line) throws IOException {
        if (line.startsWith("<!DOCTYPE") || line.startsWith("<html")) {
            throw new RefusalException("it is a web page, not a pattern; copy the pattern's own text from the page");
        }
        if (title.size() == MAX_TITLE_LINES
                || (lines.sawNul() && line.text().chars().anyMatch(Character::isISOControl))) {
            throw notAPattern();
        }
        Matcher rule = Pattern.compile(RULE_IN_TITLE).matcher(line.text());
        if (rule.find()) {
            pattern.setRule(rule.group(1), line);
        }
        // phpBB forums put this caption above every code block.
        if (!line.text().equalsIgnoreCase("Code: Select all")) {
            title.add(line.original().strip());
        }
        lines.next();
        return null;
    }

    private boolean isHeaderAhead() throws IOException {
        return lines.lookAhead(LOOKAHEAD_LINES, true).stream()
                .anyMatch(line -> LineClassifier.formatOfHeader(line) != null);
    }

    private RefusalException notAPattern() {
        String start = title.isEmpty() ? "" : " starts with " + Excerpts.quote(title.get(0)) + " and";
        return new RefusalException("it" + start + " is not a pattern: expected RLE, Macrocell, plaintext, Life 1.05 or"
                + " 1.06, MCell, an apgcode, a grid of two marks, or a list of coordinates");
    }
}
