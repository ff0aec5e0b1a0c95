package life.format;

import static life.format.Characters.startsWithIgnoringCase;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what stands above the cells (comments, a title, forum tags) up to the line that shows their syntax. */
final class FormatDetector {

    private static final int MOST_TITLE_LINES = 1000;
    private static final int LINES_AHEAD = 50;

    /** A header that is too garbled to be known as one must still not lose its rule. */
    private static final String RULE_IN_TITLE = "(?i)\\brule *(?:=|:(?= *\\S*/)) *(\\S*[^\\s,.;])";

    private final Text text;
    private final PatternBuilder draft;
    private final List<String> title = new ArrayList<>();
    private boolean hashComments;
    private boolean plaintextComments;

    FormatDetector(Text text, PatternBuilder draft) {
        this.text = text;
        this.draft = draft;
    }

    /** Leaves the text at the start of the first line that is the parser's. */
    InputFormat read() throws IOException {
        for (String line = nextLine(); !line.isEmpty(); line = nextLine()) {
            String content = Lines.unindented(line);
            Optional<InputFormat> syntax = syntaxOf(content);
            if (syntax.isPresent()) {
                draft.addTitle(title);
                return syntax.get();
            }
            text.skipIndent();
            take(content);
        }
        if (plaintextComments && title.isEmpty()) {
            return InputFormat.PLAINTEXT;
        }
        throw title.isEmpty() && !hashComments ? new PatternException("it is empty") : notAPattern();
    }

    /** The next line that is not blank, or the empty text. Its indent stays, for in a picture that may be cells. */
    private String nextLine() throws IOException {
        while (text.peek() != Text.END) {
            if (!text.take('\n')) {
                String line = text.peekLine();
                if (!Lines.unindented(line).isEmpty()) {
                    return line;
                }
                draft.counted("");
                text.skipIndent();
            } else if (plaintextComments) {
                draft.addBlankRow();
            }
        }
        return "";
    }

    private Optional<InputFormat> syntaxOf(String line) throws IOException {
        Optional<InputFormat> announced = Lines.announced(line);
        if (announced.isPresent()
                || line.startsWith("!")
                || !Lines.opening(line).isEmpty()) {
            return announced;
        }
        if (line.startsWith("#")) {
            return syntaxOfHashLine(line);
        }
        if (Lines.isSurelyRuns(line)) {
            return Optional.of(InputFormat.RLE);
        }
        Optional<InputFormat> likely = plaintextComments ? Optional.of(InputFormat.PLAINTEXT) : Lines.resembled(line);
        boolean isTitle = likely.isEmpty()
                || RleHeader.indexIn(line) > 0
                || isAnnouncedAhead()
                || isPunctuation(line, likely.get());
        return isTitle ? Optional.empty() : likely;
    }

    /** Not every line that starts with # is a comment: it may open a block of Life 1.05, or be a row of a picture. */
    private Optional<InputFormat> syntaxOfHashLine(String line) throws IOException {
        if (LifParser.startsBlock(line) && !Lines.isSurelyRuns(nextLineSeen()) && !isAnnouncedAhead()) {
            return Optional.of(InputFormat.LIFE_105);
        }
        if (!hashComments && Lines.isSpreadsheetError(line) && !isAnnouncedAhead()) {
            return Optional.of(InputFormat.ZEROS_AND_ONES);
        }
        boolean row = !hashComments
                && Characters.consistsOf(line, "#. ")
                && Characters.consistsOf(nextLineSeen(), "#. ")
                && !isAnnouncedAhead();
        return row ? Optional.of(InputFormat.PLAINTEXT) : Optional.empty();
    }

    /** Below words, one row is no picture if it has no live cell or more words follow: prose has dots and stars too. */
    private boolean isPunctuation(String line, InputFormat syntax) throws IOException {
        if (title.isEmpty()
                || (syntax != InputFormat.PLAINTEXT && syntax != InputFormat.ZEROS_AND_ONES)
                || line.contains("]")) {
            return false;
        }
        String next = nextLineSeen();
        return next.isEmpty() ? Characters.consistsOf(line, ". ") : Lines.isProse(next);
    }

    private void take(String line) throws IOException {
        String opening = Lines.opening(line);
        int header = RleHeader.indexIn(line);
        if (!opening.isEmpty()) {
            text.skip(draft.counted(opening));
        } else if (line.startsWith("!")) {
            plaintextComments = true;
            CommentLineParser.readPlaintext(text, draft);
        } else if (header > 0 && (!line.startsWith("#") || nextLineSeen().isEmpty())) {
            takeRunTogether(line.substring(0, header));
        } else if (line.startsWith("#")) {
            hashComments = true;
            CommentLineParser.read(text, draft);
        } else {
            takeTitle(line);
        }
    }

    /** Takes what stands before an RLE header on its own line, as when line breaks were lost in pasting. */
    private void takeRunTogether(String before) throws IOException {
        for (String remark : before.split(" (?=#[A-Za-z])", -1)) {
            if (remark.startsWith("#")) {
                CommentLineParser.apply(remark, text.line(), draft);
            } else {
                draft.addComment(remark);
            }
        }
        text.skip(before);
    }

    private void takeTitle(String line) throws IOException {
        if (startsWithIgnoringCase(line, "<!DOCTYPE") || startsWithIgnoringCase(line, "<html")) {
            throw new PatternException("it is a web page, not a pattern; copy the pattern's own text from the page");
        }
        if (title.size() == MOST_TITLE_LINES || line.indexOf(0) >= 0) {
            throw notAPattern();
        }
        Matcher rule = Pattern.compile(RULE_IN_TITLE).matcher(line);
        if (rule.find()) {
            draft.setRule(rule.group(1), text.line());
        }
        String words = CommentLineParser.plain(draft.counted(text.readLine()));
        if (!startsWithIgnoringCase(words, "Code: Select all")) {
            title.add(words);
        }
    }

    private boolean isAnnouncedAhead() throws IOException {
        for (String line : text.peekLines(LINES_AHEAD)) {
            String content = Lines.unindented(line);
            if (Lines.announced(content.substring(Lines.opening(content).length()))
                    .isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** The next line after this one that is not blank, or the empty text. */
    private String nextLineSeen() throws IOException {
        List<String> lines = text.peekLines(LINES_AHEAD);
        for (String line : lines.subList(1, lines.size())) {
            String content = Lines.unindented(Lines.beforeClosing(line));
            if (!content.isEmpty()) {
                return content;
            }
        }
        return "";
    }

    private static PatternException notAPattern() {
        return new PatternException("it is not a pattern: expected RLE, Macrocell, plaintext, Life 1.05 or 1.06,"
                + " MCell, an apgcode, or rows of 0 and 1");
    }
}
