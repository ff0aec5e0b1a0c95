package life.format;

import java.io.IOException;

/** Reads the text after a pattern's last cell. It is kept as comments, so that saving the pattern loses none of it. */
final class TrailingText {

    static final String SECOND_PATTERN =
            "Only the first pattern was opened; the text after it is kept in the comments.";

    private TrailingText() {}

    /** Reads on from a mark that ends the cells beyond doubt. */
    static void read(Text text, PatternBuilder draft) throws IOException {
        while (text.skipBlanks()) {
            keepLine(text, draft);
        }
    }

    /**
     * In a format with no such mark, words or a closing tag end the cells. If those come next, this reads to the end of
     * the text and returns true. Words with more cells below them are a mistake, not the end.
     */
    static boolean readIfNext(Text text, PatternBuilder draft) throws IOException {
        if (isClosingNext(text)) {
            read(text, draft);
            return true;
        }
        if (!text.mayHaveWords()
                || !Lines.isProse(text.peekLine())
                || Lines.resembled(text.peekLine()).isPresent()) {
            return false;
        }
        PatternException mistake = text.error(Characters.quoted(text.peekLine()) + " is not part of a pattern");
        while (text.skipBlanks() && !isClosingNext(text)) {
            if (Lines.resembled(text.peekLine()).isPresent()) {
                throw mistake;
            }
            keepLine(text, draft);
        }
        read(text, draft);
        return true;
    }

    static boolean isClosingNext(Text text) throws IOException {
        int next = text.peek();
        return next == '`' || ((next == '[' || next == '<' || next == '~') && isClosingTagNext(text));
    }

    private static boolean isClosingTagNext(Text text) throws IOException {
        return text.startsWith("[/") || text.startsWith("</") || text.startsWith("~~~");
    }

    private static void keepLine(Text text, PatternBuilder draft) throws IOException {
        String line = draft.counted(text.readLine());
        if (Lines.announced(line).isPresent()) {
            draft.leaveOut(SECOND_PATTERN);
        }
        if (line.startsWith("#C ") || line.equals("#C")) {
            draft.addComment(line.substring(Math.min(3, line.length())));
        } else if (!Lines.isClosing(line)) {
            draft.addComment(line);
        }
    }
}
