package life.format;

/**
 * The fast path of RLE: runs of {@code b} and {@code o} with a count of at most one digit, which is nearly all of a
 * soup. There the next byte is as good as random, so a branch on it would be mispredicted half the time. Instead every
 * byte takes the same steps: a digit is a run of no cells, and a tag is a run as long as the byte before it says.
 */
final class RleFastPath implements Text.Scanner {

    /** The low bits of a byte's code: how much longer than 1 it makes the next run. */
    private static final int EXTRA = 15;

    private static final int TAG_BIT = 4;
    private static final int ALIVE_BIT = 5;
    private static final int DIGIT = 1 << 6;
    private static final int OTHER = 1 << 7;

    /** A word with more cells than this may have no room for a run of nine. */
    private static final int FULL = Long.SIZE - 9;

    private static final int[] CODES = codes();

    private final RowBuilder cells;
    private long word;
    private int wordWidth;

    RleFastPath(RowBuilder cells) {
        this.cells = cells;
    }

    @Override
    public int scan(byte[] bytes, int from, int to) throws PatternException {
        int index = from;
        do {
            index = gatherWord(bytes, index, to);
            cells.addBits(word, wordWidth);
        } while (wordWidth > FULL);
        return index;
    }

    /** Takes runs until a word is nearly full. It calls nothing, so that it is compiled within milliseconds. */
    private int gatherWord(byte[] bytes, int from, int to) {
        long bits = 0;
        int width = 0;
        int previous = 0;
        int index = from;
        for (; index < to && width <= FULL; index++) {
            int code = CODES[bytes[index] & 0xFF];
            if ((code & (OTHER | (previous & DIGIT))) != 0) {
                break;
            }
            int run = ((previous & EXTRA) + 1) & -(code >> TAG_BIT & 1);
            bits |= (((1L << run) - 1) & -(code >> ALIVE_BIT & 1)) << width;
            width += run;
            previous = code;
        }
        word = bits;
        wordWidth = width;
        return (previous & DIGIT) == 0 ? index : index - 1;
    }

    private static int[] codes() {
        int[] codes = new int[256];
        for (int character = 0; character < codes.length; character++) {
            codes[character] = character >= '1' && character <= '9' ? DIGIT | (character - '1') : OTHER;
        }
        codes['b'] = 1 << TAG_BIT;
        codes['o'] = 1 << TAG_BIT | 1 << ALIVE_BIT;
        return codes;
    }
}
