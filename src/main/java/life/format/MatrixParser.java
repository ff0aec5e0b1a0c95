package life.format;

import java.io.IOException;

/**
 * Reads rows of 0 and 1: nested lists as a program prints them, or a row on each line as a spreadsheet saves it.
 *
 * <p>Within a row all cells must be parted in the same way. That is what tells {@code 10,1}, or several rows that have
 * been run together, from a row of cells.
 */
final class MatrixParser {

    static final String PUNCTUATION = ",;|\"'[]{}()";

    private static final int ROWS_SAMPLED = 1000;
    private static final int NO_GAP = 0;
    private static final int UNKNOWN = -1;

    private final Text text;
    private final PatternBuilder draft;
    private final RowBuilder cells = new RowBuilder();
    private boolean hasZeros;
    private long width;
    private long depth;

    /** What parts the cells of this row. */
    private int rowGap = UNKNOWN;

    /** What has come since the last cell. */
    private int gap = NO_GAP;

    /** How many separators have come since the last cell. A spreadsheet may leave the field of a dead cell empty. */
    private long separators;

    private boolean ragged;
    private boolean leftEmpty;

    MatrixParser(Text text, PatternBuilder draft) {
        this.text = text;
        this.draft = draft;
    }

    ParsedCells parse() throws IOException {
        hasZeros = String.join("", text.peekLines(ROWS_SAMPLED)).contains("0");
        while (text.peek() != Text.END) {
            skipIndent();
            if (text.peek() == '#' && !Lines.isSpreadsheetError(text.peekLine())) {
                CommentLineParser.read(text, draft);
            } else if (!TrailingText.readIfNext(text, draft)) {
                readLine();
            }
        }
        if (depth > 0) {
            throw text.error("a list is not closed, so the pattern has been cut short");
        }
        if (width == 0) {
            throw new PatternException("it is not a pattern: it has no rows of 0 and 1");
        }
        if (leftEmpty || ragged) {
            draft.addNotice("Some rows have empty or missing fields, which were read as dead cells.");
        }
        return ParsedCells.framed(cells.build(), width, cells.row());
    }

    /** Where dead cells are not written, a tab at the start of a row is one of them. */
    private void skipIndent() throws IOException {
        if (hasZeros || !text.atTab()) {
            text.skipIndent();
        }
    }

    private void readLine() throws IOException {
        while (!text.atLineEnd() && !TrailingText.isClosingNext(text)) {
            int mark = text.atTab() && depth == 0 ? '\t' : text.peek();
            text.next();
            switch (mark) {
                case '0', '1' -> addCell(mark == '1');
                case ',', ';', '\t' -> separate(mark);
                case ' ', '|' -> gap = gap == NO_GAP ? ' ' : gap;
                case '"', '\'' -> {}
                case '[', '{', '(' -> depth++;
                case ']', '}', ')' -> close(mark);
                default -> throw text.unexpected(mark, "a cell in a pattern of 0 and 1");
            }
        }
        // An inner list may go on over several lines.
        if (depth <= 1) {
            endRow();
        }
        gap = gap == NO_GAP ? ' ' : gap;
        text.take('\n');
    }

    private void addCell(boolean alive) throws IOException {
        boolean first = cells.column() == 0;
        if (!first && rowGap != UNKNOWN && gap != rowGap) {
            throw text.error("the cells of this row are parted in different ways; a pattern of 0 and 1 has one digit"
                    + " for each cell, and a line or a list for each row");
        }
        rowGap = first ? UNKNOWN : gap;
        long emptyFields = first ? separators : separators - 1;
        if (emptyFields > 0 && depth == 0) {
            leftEmpty = true;
            cells.add(false, emptyFields);
        }
        cells.add(alive, 1);
        gap = NO_GAP;
        separators = 0;
        skipDecimals();
    }

    /** Programs write 1 as 1., 1.0 or 1.0e+00 too. */
    private void skipDecimals() throws IOException {
        if (text.take('.')) {
            skipZeros();
        }
        if (text.take('e') || text.take('E')) {
            if (Numbers.readSigned(text) != 0) {
                throw text.error("a number with an exponent is not a cell in a pattern of 0 and 1");
            }
        }
    }

    private void skipZeros() throws IOException {
        while (text.peek() == '0') {
            text.next();
        }
        if (Characters.isDigit(text.peek())) {
            throw text.error("a fraction is not a cell in a pattern of 0 and 1");
        }
    }

    private void separate(int separator) throws PatternException {
        if (separator == ';' && depth == 1) {
            endRow();
        } else if (separator != '\t' || gap == NO_GAP || gap == ' ' || gap == '\t') {
            gap = separator;
            separators++;
        }
    }

    private void close(int bracket) throws PatternException {
        if (depth == 0) {
            throw text.unexpected(bracket, "the end of a list in this pattern");
        }
        endRow();
        depth--;
        // The comma after a list is not a field.
        separators = -1;
    }

    private void endRow() throws PatternException {
        long length = cells.column();
        if (length > 0 && width > 0 && length != width && separators <= 0) {
            if (!hasZeros && (rowGap == NO_GAP || rowGap == ' ')) {
                throw text.error("the rows of the pattern differ in length; write each dead cell as 0");
            }
            ragged = true;
        }
        if (length > 0 || (separators > 0 && depth == 0 && !hasZeros)) {
            width = Math.max(width, length);
            cells.down(1);
        }
        rowGap = UNKNOWN;
        gap = NO_GAP;
        separators = 0;
    }
}
