package life.engine.hash.leaf;

import life.core.rule.Automaton;
import life.core.tree.BitPlanes;

/**
 * The base case for any automaton that does not flash: up to 2 generations of 8 by 8 cells, which are 4 by 4 {@linkplain ByteLeafFormat
 * quads}. Each generation replaces every two by two quads with the quad at their centre, from a {@link BlockCache}.
 */
final class CachingBaseCase implements BaseCase {

    private static final int GENERATIONS = 2;
    private static final int ROW = 4;

    private final LeafFormat format;
    private final BlockCache blocks;
    private final int[] quads = new int[ROW * ROW];

    CachingBaseCase(Automaton automaton) {
        int planes = BitPlanes.bitsIn(automaton.states() - 1);
        this.format = new ByteLeafFormat(planes, automaton.baseRule().isPresent() ? 1 : planes);
        this.blocks = new BlockCache(automaton.against(automaton.backgroundAt(0)));
    }

    @Override
    public LeafFormat format() {
        return format;
    }

    @Override
    public void run(long[] leaves, int at, int generations, boolean fromOdd) {
        for (int word = 0; word < 4 * ByteLeafFormat.WORDS; word++) {
            int west = (word & 4) * 2 + (word & 1) * ROW + (word & 2);
            quads[west] = (int) leaves[at + word];
            quads[west + 1] = (int) (leaves[at + word] >>> Integer.SIZE);
        }
        for (int done = 0; done < GENERATIONS; done++) {
            for (int y = 0; y < ROW - 1 - done; y++) {
                for (int i = ROW * y; i < ROW * y + ROW - 1 - done; i++) {
                    quads[i] = done < generations ? blocks.next(pair(i), pair(i + ROW)) : centre(i);
                }
            }
        }
        leaves[at] = pair(0);
        leaves[at + 1] = pair(ROW);
    }

    private long pair(int west) {
        return Integer.toUnsignedLong(quads[west]) | (long) quads[west + 1] << Integer.SIZE;
    }

    /** The quad at the centre of four, with no time passing. */
    private int centre(int nw) {
        return quads[nw] >>> 24
                | (quads[nw + 1] >>> 8 & 0xFF00)
                | (quads[nw + ROW] << 8 & 0xFF0000)
                | quads[nw + ROW + 1] << 24;
    }
}
