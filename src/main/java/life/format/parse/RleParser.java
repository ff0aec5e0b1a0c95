package life.format.parse;

import java.io.IOException;
import java.util.List;
import life.core.Point;
import life.format.common.Rulestring.States;

/** Parses run-length encoding: an optional header, then counts and tags up to a {@code !}. */
final class RleParser implements LineReader.Scanner {

    /** The letters A to X are the states 1 to 24, and each step of a prefix letter adds 24. */
    static final int STATES_PER_PREFIX = 24;

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells = new RowBuilder();
    private final RleFastPath fastPath;
    private boolean sawDotOrA;
    private boolean sawCapitalBOrO;

    /** A letter from p to y that awaits its state letter, or 0. */
    private char prefix;

    RleParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
        fastPath = new RleFastPath(cells, lines);
    }

    ParsedCells parse() throws IOException {
        RleHeader header = RleHeader.read(lines, pattern);
        NotesParser.parseHashLines(lines, pattern);
        pattern.rule();
        Point position = pattern.position();
        if (position != null) {
            cells.moveTo(position.x(), position.y());
        }
        if (!readRuns() && header.isPresent()) {
            pattern.addNotice("The pattern has no final '!', so it may have been cut short.");
        }
        NotesParser.keepRest(lines, pattern);
        return new ParsedCells(cells.build(), position != null, header.width(), header.height());
    }

    /** Returns whether the runs ended with a '!'. */
    private boolean readRuns() throws IOException {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            char[] text = line.text().toCharArray();
            for (int i = scan(text, 0, text.length); i < text.length; i = scan(text, i + 1, text.length)) {
                if (text[i] == '!') {
                    endLonePrefix();
                    lines.pushBack(List.of(line.from(i + 1)));
                    return true;
                }
                if (text[i] != ' ') {
                    throw line.unexpected(text[i], "an RLE cell");
                }
            }
            lines.scan(this);
            NotesParser.parseHashLines(lines, pattern);
        }
        endLonePrefix();
        if (cells.hasCount()) {
            throw lines.error("the pattern ends in the middle of a run, so it has been cut short");
        }
        return false;
    }

    /** Consumes counts and tags. */
    @Override
    public int scan(char[] text, int from, int to) {
        int index = from;
        while (index < to) {
            if (!cells.hasCount() && prefix == 0) {
                index = fastPath.scan(text, index, to);
            }
            if (index == to || !read(text[index])) {
                break;
            }
            index++;
        }
        return index;
    }

    /** Returns false if the character is neither a digit nor a tag. */
    private boolean read(char character) {
        boolean isStateLetter = character >= 'A' && character <= 'X';
        if (prefix != 0 && isStateLetter) {
            cells.add(pattern.isAlive((prefix - 'o') * STATES_PER_PREFIX + character - 'A' + 1, lines));
            prefix = 0;
            return true;
        }
        boolean isPrefix = character >= 'p' && character <= 'y';
        if (!isStateLetter && !isPrefix && !LineClassifier.isDigit(character) && "bo$.".indexOf(character) < 0) {
            return false;
        }
        endLonePrefix();
        if (isPrefix) {
            prefix = character;
        } else if (LineClassifier.isDigit(character)) {
            cells.addDigit(character);
        } else if (character == '$') {
            long rows = cells.takeCount();
            if (rows == 0) {
                throw lines.error("'0$' is not a number of rows");
            }
            cells.moveDown(rows);
        } else {
            cells.add(character == 'o' || (character != 'b' && isAlive(character)));
        }
        return true;
    }

    /** With two states, B and O are b and o in upper case, unless the file also uses the multi-state '.' or 'A'. */
    private boolean isAlive(char tag) {
        boolean isCapitalBOrO = (tag == 'B' || tag == 'O') && pattern.rule().states() == States.TWO;
        sawDotOrA |= tag == 'A' || tag == '.';
        sawCapitalBOrO |= isCapitalBOrO;
        if (sawDotOrA && sawCapitalBOrO) {
            throw lines.error("among '.' and 'A', a 'B' or an 'O' is a higher state, but the rule has only 2 states");
        }
        return isCapitalBOrO ? tag == 'O' : tag != '.' && pattern.isAlive(tag - 'A' + 1, lines);
    }

    /** A prefix with no state letter after it is a live cell. Glider syntheses use x and y in this way. */
    private void endLonePrefix() {
        if (prefix != 0) {
            prefix = 0;
            cells.add(true);
        }
    }
}
