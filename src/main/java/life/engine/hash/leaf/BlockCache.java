package life.engine.hash.leaf;

import life.core.rule.Automaton;

/**
 * Gives the next generation of the central quad of a block of 4 by 4 cells, which is two words in the {@link
 * ByteLeafFormat}. Answers come from {@link Automaton#nextState}, and are kept in a direct-mapped cache of fixed size.
 */
final class BlockCache implements Automaton.Neighbours {

    private static final int INDEX_BITS = 15;

    /** An entry is the block's two words and the answer. An unused one is all zeros, which is right for an empty block. */
    private static final int WIDTH = 3;

    private final Automaton automaton;
    private final long[] entries = new long[WIDTH << INDEX_BITS];

    /** The states of the block that is being computed, in reading order, and the index of the cell among them. */
    private final int[] states = new int[16];

    private int cell;

    BlockCache(Automaton automaton) {
        this.automaton = automaton;
    }

    int next(long north, long south) {
        long hash = (north * 0x9E3779B97F4A7C15L + (south ^ north >>> 29)) * 0xD6E8FEB86659FD93L;
        int at = WIDTH * (int) (hash >>> (Long.SIZE - INDEX_BITS));
        if (entries[at] != north || entries[at + 1] != south) {
            entries[at + 2] = compute(north, south);
            entries[at] = north;
            entries[at + 1] = south;
        }
        return (int) entries[at + 2];
    }

    @Override
    public int stateAt(int dx, int dy) {
        return states[cell + 4 * dy + dx];
    }

    private int compute(long north, long south) {
        for (int i = 0; i < states.length; i++) {
            states[i] = (int) ((i < 8 ? north : south) >>> ByteLeafFormat.shiftOf(i % 4, i / 4)) & 0xFF;
        }
        int quad = 0;
        for (int i = 0; i < 4; i++) {
            cell = 4 * (1 + i / 2) + 1 + i % 2;
            quad |= automaton.nextState(this) << (Byte.SIZE * i);
        }
        return quad;
    }
}
