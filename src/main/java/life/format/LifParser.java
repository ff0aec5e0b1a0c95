package life.format;

import java.io.IOException;

/** Reads Life 1.05, which is blocks of rows, and Life 1.06, which is a pair of coordinates for each live cell. */
final class LifParser {

    private final Text text;
    private final PatternBuilder draft;
    private final RowBuilder cells = new RowBuilder();

    LifParser(Text text, PatternBuilder draft) {
        this.text = text;
        this.draft = draft;
    }

    static boolean startsBlock(String line) {
        return Characters.startsWithIgnoringCase(line, "#P")
                && Characters.consistsOf(line.substring(2), Lines.DIGITS + "+-−, ");
    }

    ParsedCells parseBlocks() throws IOException {
        skipVersion();
        while (text.skipBlanks()) {
            if (text.peek() != '#') {
                if (!TrailingText.readIfNext(text, draft)) {
                    readRow();
                }
            } else if (startsBlock(text.peekLine())) {
                text.skip("#P");
                readCorner();
            } else {
                CommentLineParser.read(text, draft);
            }
        }
        return ParsedCells.positioned(cells.build());
    }

    ParsedCells parsePairs() throws IOException {
        skipVersion();
        while (text.skipBlanks()) {
            if (text.peek() == '#') {
                CommentLineParser.read(text, draft);
            } else if (!TrailingText.readIfNext(text, draft)) {
                readPair();
                cells.add(true, 1);
            }
        }
        return ParsedCells.positioned(cells.build());
    }

    private void skipVersion() throws IOException {
        text.skipIndent();
        String line = text.peekLine();
        if (!startsBlock(line)) {
            text.skip(line.substring(0, Characters.skip(line, line.indexOf('1'), Lines.DIGITS + ".")));
        }
    }

    private void readCorner() throws IOException {
        text.skipSpaces();
        if (text.atLineEnd()) {
            cells.moveTo(0, 0);
        } else {
            readPair();
        }
    }

    private void readPair() throws IOException {
        long x = Numbers.readSigned(text);
        text.skipSpaces();
        text.take(',');
        cells.moveTo(x, Numbers.readSigned(text));
        endLine("part of a pair of coordinates");
    }

    private void readRow() throws IOException {
        for (int cell = text.peek(); cell == '.' || cell == '*' || cell == 'O' || cell == 'o'; cell = text.peek()) {
            cells.add(text.next() != '.', 1);
        }
        endLine("a Life 1.05 cell");
        cells.down(1);
    }

    private void endLine(String expected) throws IOException {
        text.skipSpaces();
        if (!text.atLineEnd() && !TrailingText.isClosingNext(text)) {
            throw text.unexpected(text.peek(), expected);
        }
    }
}
