package life.engine.tile;

import life.core.Automaton;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.automaton.HistoryRule;
import life.core.automaton.InvestigatorRule;
import life.core.automaton.RuleTree;

/**
 * A direct-mapped cache of {@link Automaton#nextState}, for one thread. It grows while it misses, up to 1 MB.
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

    /** Flags in the spare bits of an entry's first word. */
    private static final long IN_USE = 1 << 6;

    private static final long ODD_CELL = 1 << 7;
    private static final long SECOND_PHASE = 1 << 14;

    private final Automaton[] visibleByPhase;
    private final long phaseFlag;
    private final long oddCellFlag;

    /** The cells of each row that the automaton reads. Leaving out the others makes more keys equal. */
    private final long aboveMask;

    private final long middleMask;
    private final long belowMask;
    private int indexBits = FIRST_INDEX_BITS;
    private long[] entries = new long[2 << FIRST_INDEX_BITS];
    private int misses;

    /** The key whose next state is being computed. */
    private long missedFirst;

    private long missedSecond;

    /** A cache for a run in which phase 0 holds this generation. */
    TransitionCache(Automaton automaton, long generation) {
        boolean background = automaton.backgroundAt(generation);
        boolean nextBackground = automaton.backgroundAt(generation + 1);
        visibleByPhase = new Automaton[] {automaton.against(background), automaton.against(nextBackground)};
        phaseFlag = background == nextBackground ? 0 : SECOND_PHASE;
        boolean hasSquareCells = automaton instanceof RuleTree
                || automaton instanceof HistoryRule
                || automaton instanceof InvestigatorRule;
        oddCellFlag = hasSquareCells ? 0 : ODD_CELL;
        MooreNeighbourhood inputs = inputsOf(automaton);
        aboveMask = rowMask(inputs, -1);
        middleMask = rowMask(inputs, 0);
        belowMask = rowMask(inputs, 1);
    }

    /** The cells that an automaton may read, and the centre. */
    static MooreNeighbourhood inputsOf(Automaton automaton) {
        return MooreNeighbourhood.of(
                (dx, dy) -> !(automaton instanceof RuleTree tree)
                                || (dx == 0 && dy == 0)
                                || tree.inputs().contains(new Point(dx, dy))
                        ? 1
                        : 0,
                isInput -> isInput != 0);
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
     * @param parity odd if the first inner cell {@linkplain #isOddCell is odd}
     */
    long next(long above, long middle, long below, int cells, int parity, int phase) {
        long flags = IN_USE | (-phase & phaseFlag);
        long states = 0;
        for (int left = cells; left != 0; left &= left - 1) {
            int x = Integer.numberOfTrailingZeros(left);
            long first = (above >>> x & aboveMask) | (middle >>> x & middleMask) << ROW_BITS;
            states |= lookUp(first | flags | (-((parity + x) & 1) & oddCellFlag), below >>> x & belowMask) << x;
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
        int state = visibleByPhase[(first & SECOND_PHASE) == 0 ? 0 : 1].nextState(this);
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

    @Override
    public boolean isOddCell() {
        return (missedFirst & ODD_CELL) != 0;
    }
}
