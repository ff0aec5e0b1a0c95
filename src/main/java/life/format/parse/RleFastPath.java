package life.format.parse;

/**
 * Parses RLE runs of {@code b} and {@code o} whose count has at most one digit, which is nearly all of a soup.
 *
 * <p>In a soup the next character is random, so a branch on it would be mispredicted half the time. The loop therefore
 * does the same arithmetic for every character: a digit or a line feed adds 0 cells, and a tag adds as many as the
 * preceding digit.
 */
final class RleFastPath {

    /** The low bits of a character's code: for a digit, its value minus 1. */
    private static final int EXTRA = 15;

    private static final int TAG_BIT = 4;
    private static final int ALIVE_BIT = 5;
    private static final int DIGIT = 1 << 6;
    private static final int NOT_AFTER_DIGIT = DIGIT << 1;
    private static final int OTHER = 1 << 8;
    private static final int LINE_FEED_BIT = 9;

    /** A 64-bit word with more cells than this may have no room for a run of 9. */
    private static final int FULL = Long.SIZE - 9;

    private static final int[] CODES = codes();

    private final RowBuilder cells;
    private final LineReader lines;
    private long word;
    private int wordWidth;

    RleFastPath(RowBuilder cells, LineReader lines) {
        this.lines = lines;
        this.cells = cells;
    }

    /** Consumes whole runs, and returns the index of the first character left. */
    int scan(char[] characters, int from, int to) {
        int index = from;
        do {
            index = fillWord(characters, index, to);
            cells.addBits(word, wordWidth);
        } while (wordWidth > FULL);
        return index;
    }

    /** Packs runs into one word. This is a small separate method so that the JIT compiles it within milliseconds. */
    private int fillWord(char[] characters, int from, int to) {
        long bits = 0;
        int width = 0;
        int previous = 0;
        int lineFeeds = 0;
        int index = from;
        for (; index < to && width <= FULL; index++) {
            char character = characters[index];
            int code = character < CODES.length ? CODES[character] : OTHER;
            if ((code & (OTHER | (previous & DIGIT) << 1)) != 0) {
                break;
            }
            int run = ((previous & EXTRA) + 1) & -(code >> TAG_BIT & 1);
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
}
