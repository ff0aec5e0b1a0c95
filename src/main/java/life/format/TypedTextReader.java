package life.format;

import static life.text.Failures.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as people type and paste it: finds where the pattern starts and in which format, and keeps the text above
 * and below it as notes. A header settles the format. Only without one is it guessed from the look of the lines.
 */
final class TypedTextReader {

    private static final int MAX_TITLE_LINES = 1000;
    private static final int MAX_LINES_WITHOUT_WORDS = 50;
    private static final int LOOKAHEAD_LINES = 50;

    /** Finds the rule in a title, or in an RLE header that is too garbled to be recognised. */
    private static final String RULE_IN_TITLE = "(?i)\\brule *(?:=|:(?= *\\S*/)) *(\\S*[^\\s,.;])";

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final List<String> title = new ArrayList<>();

    /** The # lines that were kept as comments, such as "#####". If one comes again, it is a comment too and not a row. */
    private final Set<String> banners = new HashSet<>();

    private int textLines;
    private boolean hasPlaintextComments;

    /** Blank lines since the first plaintext comment. If the file is plaintext, they are its first rows. */
    private int blankRows;

    TypedTextReader(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
    }

    /** Reads the text above the pattern, and stops at the first line that the format's parser needs. */
    InputFormat findPattern() throws IOException {
        Line first = lines.peek();
        if (first != null && first.startsWith(PatternRule.RULE_FILE_START) && !isHeaderAhead()) {
            throw new RefusalException("it is a rule file, not a pattern");
        }
        do {
            for (Line line; (line = lines.peek()) != null; lines.next()) {
                InputFormat format = formatAt(line);
                if (format != null) {
                    pattern.addTitle(title);
                    int rows = format == InputFormat.PLAINTEXT ? blankRows : 0;
                    lines.pushBack(Collections.nCopies(rows, Line.of(line.number(), "")));
                    return format;
                }
                keepAsNote(line);
            }
        } while (lines.nextBlock());
        if (hasPlaintextComments && textLines == 0) {
            return InputFormat.PLAINTEXT;
        }
        throw textLines == 0 && banners.isEmpty() && !lines.sawNul()
                ? new RefusalException("it is empty")
                : notAPattern();
    }

    /** The format that starts at this line, or null if the line is a note. */
    private @Nullable InputFormat formatAt(Line line) throws IOException {
        InputFormat format = InputFormat.ofHeader(line);
        if (format != null || line.isBlank() || line.startsWith("!") || LineClassifier.isEditorCommand(line)) {
            return format;
        }
        return line.startsWith("#") ? formatAtHash(line) : formatAtText(line);
    }

    /** A line that starts with # may be a comment, the start of a Life 1.05 block, or a row of a grid. */
    private @Nullable InputFormat formatAtHash(Line line) throws IOException {
        // A last line that starts with # may be a whole RLE that has lost its line breaks.
        List<Line> two = lines.lookAhead(2, false);
        if (two.size() == 1 && splitBeforeRleHeader(line)) {
            return InputFormat.RLE;
        }
        if (line.matches(Life10xParser.BLOCK_START)
                && !LineClassifier.isCertainlyRle(two.get(two.size() - 1))
                && !isHeaderAhead()) {
            return InputFormat.LIFE_105;
        }
        boolean isNote = LineClassifier.isComment(line) || banners.contains(line.text());
        return isNote || startsCommentBlock() || isHeaderAhead() ? null : typedFormatAt(line);
    }

    /** Whether the # lines from here on include a comment. If they reach the end of the text, they may be a grid of # instead. */
    private boolean startsCommentBlock() throws IOException {
        List<Line> ahead = lines.lookAhead(LOOKAHEAD_LINES, false);
        int end = (int) ahead.stream().takeWhile(line -> line.startsWith("#")).count();
        return (end < ahead.size() || end == LOOKAHEAD_LINES)
                && ahead.stream().limit(end).anyMatch(LineClassifier::isComment);
    }

    /** Tries the formats from the most to the least distinctive. */
    private @Nullable InputFormat formatAtText(Line line) throws IOException {
        if (LineClassifier.isCertainlyRle(line) || splitBeforeRleHeader(line)) {
            return InputFormat.RLE;
        } else if (isHeaderAhead()) {
            return null;
        } else if (line.startsWith("n_states") || line.startsWith("num_states")) {
            throw new RefusalException("it is a rule file, not a pattern");
        } else if (Apgcode.looksLike(line.text())) {
            return InputFormat.APGCODE;
        } else if (line.text().equals("P1")) {
            return InputFormat.PBM;
        } else if (!hasPlaintextComments && LineClassifier.isProbablyRle(lines.lookAhead(LOOKAHEAD_LINES, false))) {
            return InputFormat.RLE;
        } else if (NestedListParser.startsAt(line)) {
            return InputFormat.NESTED_LIST;
        }
        return LineClassifier.isProse(line) ? null : typedFormatAt(line);
    }

    /** Decides whether a grid or a coordinate list starts at a line that is not prose. */
    private @Nullable InputFormat typedFormatAt(Line line) throws IOException {
        List<Line> ahead = lines.lookAhead(GridStyle.SAMPLE_LINES, false);
        List<Line> data = LineClassifier.dataLines(ahead);
        List<Line> rest = data.subList(1, data.size());
        CoordinateListParser.requireBothColumns(data, title);
        boolean isList = CoordinateListParser.isList(CoordinateListParser.isPair(line) ? data : rest);
        GridStyle below = GridStyle.belowNumbers(rest.isEmpty() ? data : rest);
        if (!rest.isEmpty() && (isList ? CoordinateListParser.isHeading(line, rest) : below.isHeading(line))) {
            if (LineClassifier.countWordLetters(line.text()) == 0 && !below.isSize(line)) {
                pattern.addNotice(line.describe() + " was kept as a comment, not read as cells.");
            }
            return null;
        } else if (isList) {
            return InputFormat.COORDINATE_LIST;
        }
        GridStyle grid = GridStyle.of(data);
        // Prose has dots, stars and numbers too, so below a title a single line is a row only if it ends the text.
        boolean isPunctuation = data.size() == 1
                && !title.isEmpty()
                && (!ahead.stream().skip(1).allMatch(LineClassifier::isComment) || !grid.hasLiveCells());
        // One or two lines without any of the usual marks, such as "Hi", are more likely words than a grid.
        boolean isShortText = data.size() == 1
                ? grid.marks().isGuess()
                : data.size() == 2 && LineClassifier.count(String.join("", grid.rows()), CellMarks.COMMON) == 0;
        InputFormat format = grid.marks().isPlaintext() ? InputFormat.PLAINTEXT : InputFormat.GRID;
        return isPunctuation || isShortText ? null : format;
    }

    /** If an RLE header starts inside the line, as when pasting lost the line breaks, keeps what precedes it as notes. */
    private boolean splitBeforeRleHeader(Line line) {
        Matcher header = RleParser.HEADER.matcher(line.text());
        if (!header.find()) {
            return false;
        }
        for (String note : line.text().substring(0, header.start()).split(" (?=#[A-Za-z])", -1)) {
            if (note.startsWith("#")) {
                NotesParser.parse(Line.of(line.number(), note), pattern);
            } else {
                pattern.addComment(note);
            }
        }
        lines.replaceNext(line.from(header.start()));
        return true;
    }

    /** Keeps a line above the pattern as a note, or refuses text that goes on too long without a pattern. */
    private void keepAsNote(Line line) throws IOException {
        if (line.isBlank() || LineClassifier.isEditorCommand(line)) {
            blankRows += hasPlaintextComments ? 1 : 0;
        } else if (line.startsWith("!")) {
            hasPlaintextComments = true;
            NotesParser.parse(line, pattern);
        } else if (line.startsWith("#")) {
            Collections.addAll(banners, "#", line.text());
            NotesParser.parse(line, pattern);
        } else if (line.startsWith("<!DOCTYPE") || line.startsWith("<html")) {
            throw new RefusalException("it is a web page, not a pattern; copy the pattern's own text from the page");
        } else if (title.size() == MAX_TITLE_LINES
                || ++textLines - title.size() > MAX_LINES_WITHOUT_WORDS
                || (lines.sawNul() && line.text().chars().anyMatch(Character::isISOControl))) {
            throw notAPattern();
        } else if (LineClassifier.countWordLetters(line.text()) == 0 && !isHeaderAhead()) {
            pattern.addComment(line.text());
        } else {
            Matcher rule = Pattern.compile(RULE_IN_TITLE).matcher(line.text());
            if (rule.find()) {
                pattern.rule().set(rule.group(1), line);
            }
            // phpBB forums put this caption above every code block.
            if (!line.text().equalsIgnoreCase("Code: Select all")) {
                title.add(pattern.checkedNote(line.original().strip()));
            }
        }
    }

    /**
     * Keeps the text from the line where a parser stopped as comments, and returns the lines of each further pattern. Most formats do not mark their end, so a parser also
     * stops at a damaged line. That line is an error, unless it is prose and no cells follow it.
     */
    static List<List<Line>> readTextBelow(InputFormat format, LineReader lines, PatternBuilder pattern)
            throws IOException {
        boolean hasEndMark = Set.of(InputFormat.RLE, InputFormat.APGCODE, InputFormat.NESTED_LIST)
                .contains(format);
        Line first = hasEndMark ? null : lines.peekNonBlank();
        if (first != null
                && !LineClassifier.isProse(first)
                && InputFormat.ofHeader(first) == null
                && format.expectedLine != null) {
            throw first.isNot(format.expectedLine);
        }
        PatternSplitter below = new PatternSplitter();
        do {
            for (Line line; (line = below.patterns().isEmpty() ? lines.peekNonBlank() : lines.peek()) != null; ) {
                boolean mayBeOwnRule =
                        below.patterns().isEmpty() || pattern.rule().isNamedBy(line);
                if (hasEndMark && mayBeOwnRule && NotesParser.parseRuleFile(lines, pattern)) {
                    break;
                }
                pattern.countNote(line.original());
                lines.next();
                lines.pushBack(Stream.of(below.add(line))
                        .filter(rest -> !rest.isBlank())
                        .toList());
                if (first != null
                        && line.number() > first.number()
                        && below.patterns().isEmpty()
                        && LineClassifier.looksLikeCells(line)) {
                    throw first.isNot("part of a pattern");
                }
            }
            first = null;
            below.endBlock();
        } while (lines.nextBlock());
        below.notes().stream()
                .filter(line -> !line.isBlank())
                .forEach(line -> pattern.addCountedComment(line.original().replaceFirst("^#C(?: |$)", "")));
        if (lines.sawNul()) {
            pattern.addNotice("The file's NUL characters were ignored.");
        }
        return below.patterns();
    }

    private boolean isHeaderAhead() throws IOException {
        return lines.lookAhead(LOOKAHEAD_LINES, true).stream().anyMatch(line -> InputFormat.ofHeader(line) != null);
    }

    private RefusalException notAPattern() {
        String start = title.isEmpty() ? "" : " starts with " + quote(title.get(0)) + " and";
        return new RefusalException("it" + start + " is not a pattern: expected RLE, Macrocell, plaintext, Life 1.05 or"
                + " 1.06, MCell, an apgcode, a grid of two marks, or a list of coordinates");
    }
}
