package life.engine.hash.leaf;

import life.core.rule.Automaton;
import life.core.tree.BitPlanes;

/**
 * Leaves of 16 by 16 cells, stored as bit planes. A plane is four words of four rows each. From its low end, a word
 * holds its rows in the order 0, 2, 1, 3, so that one mask extracts two consecutive rows of a {@link Strip}.
 *
 * @param livingPlanes a cell is alive if it is set in one of this many first planes
 */
record BitLeafFormat(int planes, int livingPlanes) implements LeafFormat {

    static final int WORDS_PER_PLANE = 4;

    static BitLeafFormat of(Automaton automaton) {
        int planes = BitPlanes.bitsIn(automaton.states() - 1);
        return new BitLeafFormat(planes, automaton.baseRule().isPresent() ? 1 : planes);
    }

    @Override
    public int level() {
        return 4;
    }

    @Override
    public int words() {
        return planes * WORDS_PER_PLANE;
    }

    @Override
    public long row(long[] leaf, int plane, int y) {
        return leaf[plane * WORDS_PER_PLANE + y / 4] >>> shiftOfRow(y) & 0xFFFF;
    }

    @Override
    public void addRow(long[] leaf, int plane, int y, long bits) {
        leaf[plane * WORDS_PER_PLANE + y / 4] |= (bits & 0xFFFF) << shiftOfRow(y);
    }

    @Override
    public int population(long[] leaf) {
        int population = 0;
        for (int i = 0; i < WORDS_PER_PLANE; i++) {
            long living = 0;
            for (int plane = 0; plane < livingPlanes; plane++) {
                living |= leaf[plane * WORDS_PER_PLANE + i];
            }
            population += Long.bitCount(living);
        }
        return population;
    }

    private static int shiftOfRow(int y) {
        return (y & 1) * 32 + (y & 2) * 8;
    }
}
