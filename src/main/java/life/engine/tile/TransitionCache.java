package life.engine.tile;

import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.RuleFile;

/**
 * A direct-mapped cache of {@link Automaton#nextState}, for one thread. It grows while it misses, up to 1 MB. The
 * automaton's background must not flash.
 *
 * <p>Cells come in <em>windows</em>: a {@code long} holds 8 adjacent cells of a row, with byte b for bit b of their
 * states. An entry is two words with the same bytes. In each byte of the first, bits 0 to 2 are the row above and bits 3
 * to 5 the cell's own row. In each byte of the second, bits 0 to 2 are the row below and bit 3 is the next state.
 */
final class TransitionCache implements Automaton.Neighbours {

    private static final int FIRST_INDEX_BITS = 10;
    private static final int MAX_INDEX_BITS = 16;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long THREE_CELLS = 7 * EACH_BYTE;
    private static final int ROW_BITS = 3;

    /** A spare bit of an entry's first word, which tells the entry for empty space from an unused one. */
    private static final long IN_USE = 1 << 6;

    private final Automaton automaton;

    /** The cells of each row that the automaton reads. Leaving out the others makes more keys equal. */
    private final long aboveMask;

    private final long middleMask;
    private final long belowMask;
    private int indexBits = FIRST_INDEX_BITS;
    private long[] entries = new long[2 << FIRST_INDEX_BITS];
    private int misses;

    /** The two words of the key that was not in the cache. The automaton reads its neighbourhood from them. */
    private long missedFirst;

    private long missedSecond;

    TransitionCache(Automaton automaton) {
        this.automaton = automaton.against(automaton.backgroundAt(0));
        MooreNeighbourhood inputs = inputsOf(automaton);
        aboveMask = rowMask(inputs, -1);
        middleMask = rowMask(inputs, 0);
        belowMask = rowMask(inputs, 1);
    }

    /** The cells that an automaton may read, and the centre. */
    static MooreNeighbourhood inputsOf(Automaton automaton) {
        return MooreNeighbourhood.where((dx, dy) -> !(automaton instanceof RuleFile file)
                || (dx == 0 && dy == 0)
                || file.inputs().contains(new Point(dx, dy)));
    }

    private static long rowMask(MooreNeighbourhood inputs, int dy) {
        long mask = 0;
        for (int dx = -1; dx <= 1; dx++) {
            mask |= inputs.isAlive(dx, dy) ? EACH_BYTE << (dx + 1) : 0;
        }
        return mask;
    }

    /**
     * The next states of some of the 6 inner cells of a window, as a window that starts at the first inner cell.
     *
     * @param cells a bit for each inner cell that is wanted
     */
    long next(long above, long middle, long below, int cells) {
        long states = 0;
        for (int left = cells; left != 0; left &= left - 1) {
            int x = Integer.numberOfTrailingZeros(left);
            long first = (above >>> x & aboveMask) | (middle >>> x & middleMask) << ROW_BITS;
            states |= lookUp(first | IN_USE, below >>> x & belowMask) << x;
        }
        return states;
    }

    private long lookUp(long first, long second) {
        int at = indexOf(first, second);
        long entry = entries[at + 1];
        if (entries[at] != first || (entry & THREE_CELLS) != second) {
            entry = compute(first, second);
        }
        return entry >>> ROW_BITS & EACH_BYTE;
    }

    private int indexOf(long first, long second) {
        return 2 * (int) ((first * 0x9E3779B97F4A7C15L + second * 0xD6E8FEB86659FD93L) >>> -indexBits);
    }

    /** Asks the automaton, stores the entry, and returns its second word. */
    private long compute(long first, long second) {
        if (indexBits < MAX_INDEX_BITS && ++misses > 1 << indexBits) {
            entries = new long[2 << ++indexBits];
            misses = 0;
        }
        missedFirst = first;
        missedSecond = second;
        int state = automaton.nextState(this);
        long entry = second;
        for (int bit = 0; state >> bit != 0; bit++) {
            entry |= (long) (state >> bit & 1) << (Byte.SIZE * bit + ROW_BITS);
        }
        int at = indexOf(first, second);
        entries[at] = first;
        entries[at + 1] = entry;
        return entry;
    }

    @Override
    public int stateAt(int dx, int dy) {
        long row = dy > 0 ? missedSecond : missedFirst >>> (ROW_BITS * (dy + 1));
        // The product gathers the lowest bit of every byte into the highest byte.
        return (int) (((row >>> (dx + 1) & EACH_BYTE) * 0x0102040810204080L) >>> 56);
    }
}
