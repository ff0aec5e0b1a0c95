package life.format.parse;

import java.io.IOException;
import life.core.Point;
import life.format.common.Rulestring.States;
import life.format.input.Line;
import life.format.input.LineReader;

/** Parses run-length encoding: an optional header, then counts and tags up to a {@code !}. */
final class RleParser implements LineReader.Scanner {

    /** The letters A to X are the states 1 to 24, and each step of a prefix letter adds 24. */
    static final int STATES_PER_PREFIX = 24;

    private static final long NO_COUNT = -1;

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells;
    private final RleFastPath fastPath;
    private boolean sawDotOrA;
    private boolean sawCapitalBOrO;

    /** The count of the run being read. A line break may fall anywhere inside a run. */
    private long count = NO_COUNT;

    /** A letter from p to y that awaits its state letter, or 0. */
    private char prefix;

    RleParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
        cells = new RowBuilder(lines.token());
        fastPath = new RleFastPath(cells);
    }

    ParsedCells parse() throws IOException {
        RleHeader header = RleHeader.read(lines, pattern);
        CommentLineParser.parseHashLines(lines, pattern);
        pattern.rule();
        Point position = pattern.position();
        if (position != null) {
            cells.moveTo(position.x(), position.y());
        }
        if (!readRuns() && header.isPresent()) {
            pattern.addNotice("The pattern has no final '!', so it may have been cut short.");
        }
        TrailingText.readAll(lines, pattern);
        return new ParsedCells(cells.build(), position != null, header.width(), header.height());
    }

    /** Returns whether the runs ended with a '!'. */
    private boolean readRuns() throws IOException {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            char[] text = line.text().toCharArray();
            for (int i = scan(text, 0, text.length); i < text.length; i = scan(text, i + 1, text.length)) {
                if (text[i] == '!') {
                    endLonePrefix();
                    lines.pushBack(line.from(i + 1));
                    return true;
                }
                readOtherTag(text[i], line);
            }
            lines.scan(this);
            CommentLineParser.parseHashLines(lines, pattern);
        }
        endLonePrefix();
        if (count != NO_COUNT) {
            throw lines.errorAtEnd("the pattern ends in the middle of a run, so it has been cut short");
        }
        return false;
    }

    /** Consumes counts and the common tags: b, o and $. */
    @Override
    public int scan(char[] text, int from, int to) {
        int index = from;
        while (index < to) {
            if (count == NO_COUNT && prefix == 0) {
                index = fastPath.scan(text, index, to);
            }
            if (index == to || !readCommonCharacter(text[index])) {
                break;
            }
            index++;
        }
        return index;
    }

    private boolean readCommonCharacter(char character) {
        if (LineClassifier.isDigit(character)) {
            endLonePrefix();
            count = RowBuilder.withDigit(Math.max(count, 0), character);
        } else if (character == 'b' || character == 'o') {
            endLonePrefix();
            cells.add(character == 'o', takeCount());
        } else if (character == '$' && count != 0) {
            endLonePrefix();
            cells.moveDown(takeCount());
        } else {
            return false;
        }
        return true;
    }

    private void readOtherTag(char tag, Line line) {
        if (tag >= 'A' && tag <= 'X' && prefix != 0) {
            cells.add(pattern.isAlive((prefix - 'o') * STATES_PER_PREFIX + tag - 'A' + 1, line), takeCount());
            prefix = 0;
        } else if (tag >= 'p' && tag <= 'y') {
            endLonePrefix();
            prefix = tag;
        } else if (tag == '.' || (tag >= 'A' && tag <= 'X')) {
            endLonePrefix();
            cells.add(isAlive(tag, line), takeCount());
        } else if (tag == '$') {
            throw line.error("'0$' is not a number of rows");
        } else if (tag != ' ') {
            throw line.unexpected(tag, "an RLE cell");
        }
    }

    /** With two states, B and O are b and o in upper case, unless the file also uses the multi-state '.' or 'A'. */
    private boolean isAlive(char tag, Line line) {
        boolean isCapitalBOrO = (tag == 'B' || tag == 'O') && pattern.rule().states() == States.TWO;
        sawDotOrA |= tag == 'A' || tag == '.';
        sawCapitalBOrO |= isCapitalBOrO;
        if (sawDotOrA && sawCapitalBOrO) {
            throw line.error("among '.' and 'A', a 'B' or an 'O' is a higher state, but the rule has only 2 states");
        }
        return isCapitalBOrO ? tag == 'O' : tag != '.' && pattern.isAlive(tag - 'A' + 1, line);
    }

    /** A prefix with no state letter after it is a live cell. Glider syntheses use x and y in this way. */
    private void endLonePrefix() {
        if (prefix != 0) {
            prefix = 0;
            cells.add(true, takeCount());
        }
    }

    private long takeCount() {
        long taken = count == NO_COUNT ? 1 : count;
        count = NO_COUNT;
        return taken;
    }
}
