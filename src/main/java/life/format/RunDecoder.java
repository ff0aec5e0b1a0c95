package life.format;

import static life.text.Failures.quote;

import java.nio.CharBuffer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the counts and tags of run-length encoding into cells. RLE and MCell files both use it. */
final class RunDecoder implements LineReader.Scanner {

    /** The letters A to X are the states 1 to 24, and each step of a prefix letter adds 24. */
    static final int STATES_PER_PREFIX = 24;

    // The fast path looks up each character in CODES, which gives an int with the following fields.

    /** For a digit from 1 to 9, its value minus 1. */
    private static final int COUNT_MINUS_ONE = 15;

    /** The numbers of the bits that are set for b and o, for o alone, and for a line feed. */
    private static final int TAG_BIT = 4;

    private static final int ALIVE_BIT = 5;
    private static final int LINE_FEED_BIT = 9;
    private static final int DIGIT = 1 << 6;

    /** Set for a character that ends the fast path if it follows a digit. It is DIGIT shifted left by one. */
    private static final int NOT_AFTER_DIGIT = DIGIT << 1;

    /** Set for a character that always ends the fast path. */
    private static final int OTHER = 1 << 8;

    /** A 64-bit word with more cells than this may have no room for a run of 9. */
    private static final int MAX_PACKED_WIDTH = Long.SIZE - 9;

    private static final int[] CODES = codes();
    private static final Pattern ONLY_B_AND_O = Pattern.compile("[BO\\d$\\s]*+(!|$)");

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells;
    private boolean sawDotOrA;

    /** Whether B and O are b and o in upper case. It is null until the first of them is met. */
    private @Nullable Boolean isUpperCase;

    private boolean sawCapitalBOrO;

    /** The first letter of a state such as pA, while its second has not been read, or else 0. */
    private char prefix;

    /** The cells that the fast path last packed. */
    private long word;

    private int wordWidth;

    RunDecoder(LineReader lines, PatternBuilder pattern, RowBuilder cells) {
        this.cells = cells;
        this.lines = lines;
        this.pattern = pattern;
    }

    /** Decodes the line. If a '!' ends the runs, returns the index after it, and otherwise -1. */
    int decode(Line line) {
        char[] text = line.text().toCharArray();
        for (int i = scan(text, 0, text.length); i < text.length; i = scan(text, i + 1, text.length)) {
            if (text[i] == '!') {
                return i + 1;
            } else if (text[i] != ' ') {
                throw line.error(quote(text[i]) + " is not an RLE cell");
            }
        }
        return -1;
    }

    /** Consumes counts and tags. */
    @Override
    public int scan(char[] text, int from, int to) {
        int index = addShortRuns(text, from, to);
        while (index < to && read(text, index, to)) {
            index = addShortRuns(text, index + 1, to);
        }
        return index;
    }

    /** Adds words of cells from the fast path for as long as it fills them. Returns the index of the first character left. */
    private int addShortRuns(char[] text, int from, int to) {
        int index = from;
        for (boolean hasMore = !cells.hasCount() && prefix == 0; hasMore; hasMore = wordWidth > MAX_PACKED_WIDTH) {
            index = packShortRuns(text, index, to);
            cells.addBits(word, wordWidth);
        }
        return index;
    }

    /**
     * The fast path: packs up to 64 cells from runs of b and o whose count has at most one digit, which is nearly all of a
     * soup. There the next character is random, so a branch on it would be mispredicted half the time. The loop therefore
     * does the same arithmetic for every character: a digit or a line feed adds 0 cells, and a tag adds as many as the
     * preceding digit. The method is small, so that the JIT compiles it within milliseconds.
     */
    private int packShortRuns(char[] characters, int from, int to) {
        long bits = 0;
        int width = 0;
        int previous = 0;
        int lineFeeds = 0;
        int index = from;
        for (; index < to && width <= MAX_PACKED_WIDTH; index++) {
            char character = characters[index];
            int code = character < CODES.length ? CODES[character] : OTHER;
            if ((code & (OTHER | (previous & DIGIT) << 1)) != 0) {
                break;
            }
            int run = ((previous & COUNT_MINUS_ONE) + 1) & -(code >> TAG_BIT & 1);
            bits |= (((1L << run) - 1) & -(code >> ALIVE_BIT & 1)) << width;
            width += run;
            lineFeeds += code >> LINE_FEED_BIT;
            previous = code;
        }
        lines.countLineFeeds(lineFeeds);
        word = bits;
        wordWidth = width;
        return (previous & DIGIT) == 0 ? index : index - 1;
    }

    private static int[] codes() {
        int[] codes = new int[128];
        for (int character = 0; character < codes.length; character++) {
            codes[character] =
                    character >= '1' && character <= '9' ? DIGIT | NOT_AFTER_DIGIT | (character - '1') : OTHER;
        }
        codes['\n'] = NOT_AFTER_DIGIT | 1 << LINE_FEED_BIT;
        codes['b'] = 1 << TAG_BIT;
        codes['o'] = 1 << TAG_BIT | 1 << ALIVE_BIT;
        return codes;
    }

    /** Returns false if the character is neither a digit nor a tag. */
    private boolean read(char[] text, int index, int end) {
        char character = text[index];
        if (isUpperCase == null && (character == 'B' || character == 'O')) {
            boolean looksUpperCase = !sawDotOrA
                    && ONLY_B_AND_O
                            .matcher(CharBuffer.wrap(text, index, end - index))
                            .lookingAt();
            isUpperCase = pattern.rule().hasTwoStates(looksUpperCase);
        }
        boolean isStateLetter = character >= 'A' && character <= 'X';
        if (prefix != 0 && isStateLetter) {
            cells.add(pattern.stateFor((prefix - 'o') * STATES_PER_PREFIX + character - 'A' + 1, lines));
            prefix = 0;
            return true;
        }
        boolean isDigit = character >= '0' && character <= '9';
        boolean isPrefix = character >= 'p' && character <= 'y';
        if (!isStateLetter && !isPrefix && !isDigit && "bo$.".indexOf(character) < 0) {
            return false;
        }
        endLonePrefix();
        if (isPrefix) {
            prefix = character;
        } else if (isDigit) {
            cells.addDigit(character);
        } else if (character == '$') {
            long rows = cells.takeCount();
            if (rows == 0) {
                throw lines.error("'0$' is not a number of rows");
            }
            cells.moveDown(rows);
        } else {
            cells.add(character == 'o' ? 1 : character == 'b' ? 0 : stateOf(character));
        }
        return true;
    }

    /** With two states, B and O are b and o in upper case, unless the file also uses the multi-state '.' or 'A'. */
    private int stateOf(char tag) {
        boolean isCapitalBOrO = (tag == 'B' || tag == 'O') && Boolean.TRUE.equals(isUpperCase);
        sawDotOrA |= tag == 'A' || tag == '.';
        sawCapitalBOrO |= isCapitalBOrO;
        if (sawDotOrA && sawCapitalBOrO) {
            throw lines.error("among '.' and 'A', a 'B' or an 'O' is a higher state, but the rule has only 2 states");
        }
        if (isCapitalBOrO) {
            return tag == 'O' ? 1 : 0;
        }
        return tag == '.' ? 0 : pattern.stateFor(tag - 'A' + 1, lines);
    }

    /** A prefix with no state letter after it is a live cell. Glider syntheses use x and y in this way. */
    void endLonePrefix() {
        if (prefix != 0) {
            prefix = 0;
            cells.add(1);
        }
    }
}
