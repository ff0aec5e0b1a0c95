package life.format;

import java.io.IOException;
import java.util.Optional;
import life.core.Point;
import life.format.Rulestring.States;

/** Reads run-length encoding: an optional header, then counts and tags up to a {@code !}. */
final class RleParser {

    private static final long NO_COUNT = -1;
    private static final int STATES_A_PREFIX = 24;

    private final Text text;
    private final PatternBuilder draft;
    private final RowBuilder cells = new RowBuilder();
    private final RleFastPath shortRuns = new RleFastPath(cells);
    private boolean twoStates;
    private boolean sawStates;
    private boolean sawCapitals;

    RleParser(Text text, PatternBuilder draft) {
        this.text = text;
        this.draft = draft;
    }

    ParsedCells parse() throws IOException {
        RleHeader header = RleHeader.read(text, draft);
        while (text.skipBlanks() && text.peek() == '#') {
            CommentLineParser.read(text, draft);
        }
        twoStates = draft.rule().states() == States.TWO;
        Optional<Point> position = draft.position();
        if (position.isPresent()) {
            cells.moveTo(position.get().x(), position.get().y());
        }
        if (!readRuns() && header.present()) {
            draft.addNotice("The pattern has no final '!', so it may have been cut short.");
        }
        TrailingText.read(text, draft);
        return position.isPresent()
                ? ParsedCells.positioned(cells.build())
                : ParsedCells.framed(cells.build(), header.width(), header.height());
    }

    /** Returns whether the runs ended with their mark. */
    private boolean readRuns() throws IOException {
        while (readSome()) {
            // The loop's body is a method so that it is compiled early, instead of being replaced while it runs.
        }
        return text.take('!');
    }

    /** Takes any short runs and then one run of any kind, unless the runs end first. */
    private boolean readSome() throws IOException {
        text.scan(shortRuns);
        long count = NO_COUNT;
        int tag = peekMark();
        if (tag == 'o' || tag == 'b') {
            cells.add(text.next() == 'o', 1);
            return true;
        }
        for (; Characters.isDigit(tag); tag = peekMark()) {
            count = Numbers.withNextDigit(Math.max(count, 0), text);
        }
        if (tag == Text.END && count != NO_COUNT) {
            throw text.error("the pattern ends in the middle of a run, so it has been cut short");
        }
        if (tag == '!' || tag == Text.END || TrailingText.isClosingNext(text)) {
            return false;
        }
        addRun(text.next(), count == NO_COUNT ? 1 : count);
        return true;
    }

    private void addRun(int tag, long count) throws IOException {
        if (tag != '$') {
            cells.add(isAlive(tag), count);
        } else if (count > 0) {
            cells.down(count);
        } else {
            throw text.error("'0$' is not a number of rows");
        }
    }

    private boolean isAlive(int tag) throws IOException {
        if (tag == 'o' || tag == 'b') {
            return tag == 'o';
        }
        if (tag >= 'p' && tag <= 'y') {
            return !isStateLetter(peekMark())
                    || draft.isAlive((tag - 'o') * STATES_A_PREFIX + state(text.next()), text.line());
        }
        if (tag != '.' && !isStateLetter(tag)) {
            throw text.unexpected(tag, "an RLE cell");
        }
        // Under two states B and O can only be b and o in capitals, unless a dot or an A shows otherwise.
        boolean capital = twoStates && (tag == 'B' || tag == 'O');
        sawStates |= tag == 'A' || tag == '.';
        sawCapitals |= capital;
        if (sawStates && sawCapitals) {
            throw text.error("among '.' and 'A', a 'B' or an 'O' is a higher state, but the rule has only 2 states");
        }
        return capital ? tag == 'O' : tag != '.' && draft.isAlive(state(tag), text.line());
    }

    /** The next character that is not a space, a line end or part of a comment line. */
    private int peekMark() throws IOException {
        int next = text.peek();
        while (next == ' ' || next == '\n') {
            if (text.next() == '\n') {
                while (text.skipBlanks() && text.peek() == '#') {
                    CommentLineParser.read(text, draft);
                }
            }
            next = text.peek();
        }
        return next;
    }

    private static boolean isStateLetter(int tag) {
        return tag >= 'A' && tag <= 'X';
    }

    private static int state(int letter) {
        return letter - 'A' + 1;
    }
}
