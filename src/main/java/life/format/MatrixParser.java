package life.format;

import java.io.IOException;

/** Reads rows of 0 and 1: nested lists as a program prints them, or a row on each line as a spreadsheet saves it. */
final class MatrixParser {

    static final String PUNCTUATION = ",;|\"'[]{}()";

    private final Text text;
    private final Draft draft;
    private final Cells cells = new Cells();
    private long width;
    private long depth;

    /** Whether the row has had a separator since its last cell, or has only just begun. */
    private boolean fieldOpen = true;

    /** Fields of this row that were left empty, as a spreadsheet may leave its dead cells, and are not yet added. */
    private long emptyFields;

    private boolean leftEmpty;

    MatrixParser(Text text, Draft draft) {
        this.text = text;
        this.draft = draft;
    }

    Layout parse() throws IOException {
        while (text.skipBlanks() && !Epilogue.readIfNext(text, draft)) {
            if (text.peek() == '#') {
                Remarks.read(text, draft);
            } else {
                readLine();
            }
        }
        if (depth > 0) {
            throw text.error("a list is not closed, so the pattern has been cut short");
        }
        if (width == 0) {
            throw new PatternException("it is not a pattern: it has no rows of 0 and 1");
        }
        if (leftEmpty) {
            draft.addNotice("Empty fields were read as dead cells.");
        }
        return Layout.framed(cells.build(), width, cells.row());
    }

    private void readLine() throws IOException {
        boolean nested = depth > 1;
        while (!text.atLineEnd() && (depth > 0 || !Epilogue.isClosingNext(text))) {
            int mark = text.next();
            switch (mark) {
                case '0', '1' -> addCell(mark == '1');
                case ',', ';' -> separate();
                case ' ', '|', '"', '\'' -> {}
                case '[', '{', '(' -> depth++;
                case ']', '}', ')' -> close(mark);
                default -> throw text.unexpected(mark, "a cell in a pattern of 0 and 1");
            }
        }
        if (!nested && depth <= 1) {
            endRow();
        }
    }

    private void addCell(boolean alive) throws IOException {
        if (emptyFields > 0) {
            leftEmpty = true;
            cells.add(false, emptyFields);
            emptyFields = 0;
        }
        cells.add(alive, 1);
        fieldOpen = false;
        // Programs write numbers as 1. or 1.0 too.
        if (text.take('.')) {
            while (text.peek() == '0') {
                text.next();
            }
            if (Characters.isDigit(text.peek())) {
                throw text.error("a fraction is not a cell in a pattern of 0 and 1");
            }
        }
    }

    private void separate() {
        emptyFields += fieldOpen && depth == 0 ? 1 : 0;
        fieldOpen = true;
    }

    private void close(int bracket) throws PatternException {
        if (depth == 0) {
            throw text.unexpected(bracket, "the end of a list in this pattern");
        }
        endRow();
        depth--;
        fieldOpen = false;
    }

    private void endRow() throws PatternException {
        long length = cells.column();
        if (length > 0 && width > 0 && length + emptyFields < width - 1 && leftEmpty) {
            length = width;
        }
        if (length > 0 || emptyFields > 0) {
            width = Math.max(width, length);
            cells.down(1);
        }
        emptyFields = 0;
        fieldOpen = true;
    }
}
