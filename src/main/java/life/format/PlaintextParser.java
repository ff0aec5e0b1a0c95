package life.format;

import java.io.IOException;

/**
 * Reads a picture with a row on each line, and David Bell's dblife, which adds counts.
 *
 * <p>Where dead cells are dots, spaces mean nothing: they indent a row or part all its cells. In a picture with no
 * dots, spaces are the dead cells, and only the indent that the rows share is dropped.
 */
final class PlaintextParser {

    private static final String LIVE = "Oo*Xx#";
    private static final int ROWS_SAMPLED = 1000;

    static final String CELLS = "." + LIVE;

    private final Text text;
    private final PatternBuilder draft;
    private final RowBuilder cells = new RowBuilder();
    private boolean dotted;
    private int sharedIndent = Integer.MAX_VALUE;
    private long width;
    private long height;

    PlaintextParser(Text text, PatternBuilder draft) {
        this.text = text;
        this.draft = draft;
    }

    ParsedCells parse() throws IOException {
        sampleRows();
        cells.down(draft.blankRows());
        while (text.peek() != Text.END) {
            int indent = text.skipIndent();
            if (text.peek() == '!') {
                CommentLineParser.readPlaintext(text, draft);
            } else if (text.take('\n') || skipEditorCommand()) {
                cells.down(1);
            } else if (!TrailingText.readIfNext(text, draft)) {
                readRow(indent);
            }
        }
        return ParsedCells.framed(cells.build(), width, height);
    }

    private void sampleRows() throws IOException {
        for (String line : text.peekLines(ROWS_SAMPLED)) {
            String row = Lines.beforeClosing(Lines.unindented(line));
            if (!row.isEmpty() && !row.startsWith("!") && !Lines.isProse(row)) {
                dotted |= row.contains(".");
                sharedIndent = Math.min(sharedIndent, Characters.skip(line, 0, " >"));
            }
        }
    }

    /** A dblife line such as {@code 1k28h@!} moves an editor's cursor. */
    private boolean skipEditorCommand() throws IOException {
        boolean command = text.mayHaveWords() && isEditorCommand(text.peekLine().strip());
        if (command) {
            draft.counted(text.readLine());
        }
        return command;
    }

    private static boolean isEditorCommand(String line) {
        return line.endsWith("@!") && Characters.consistsOf(line, Lines.DIGITS + "hjkl@!");
    }

    private void readRow(int indent) throws IOException {
        if (!dotted) {
            cells.add(false, Math.max(0, indent - sharedIndent));
        }
        long runs = 0;
        long gaps = 0;
        for (long spaces = 0; !text.atLineEnd() && !TrailingText.isClosingNext(text); ) {
            if (text.take(' ')) {
                spaces++;
                continue;
            }
            if (spaces > 0) {
                gaps++;
                cells.add(false, dotted ? 0 : spaces);
                spaces = 0;
            }
            readRun();
            runs++;
        }
        if (dotted && gaps > 0 && gaps != runs - 1) {
            throw text.error("a space is not a cell of a plaintext pattern; write a dead cell as '.'");
        }
        if (runs > 0) {
            width = Math.max(width, cells.column());
            height = cells.row() + 1;
        }
        if (text.take('\n')) {
            cells.down(1);
        }
    }

    private void readRun() throws IOException {
        long count = Characters.isDigit(text.peek()) ? Numbers.readCount(text) : 1;
        int cell = text.peek();
        if (count == 0) {
            throw text.error("'0' is not a cell of a plaintext pattern; write a live cell as the letter 'O'");
        }
        if (cell == '…') {
            // A word processor has made one character of three dots.
            cells.add(false, 2);
        } else if (cell != '.' && cell != 'O' && LIVE.indexOf(cell) < 0) {
            throw text.unexpected(cell, "a cell of a plaintext pattern");
        }
        text.next();
        cells.add(cell != '.' && cell != '…', count);
    }
}
