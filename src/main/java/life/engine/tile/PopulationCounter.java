package life.engine.tile;

import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import life.concurrent.ParallelFor;

/** Counts the live cells of one phase incrementally: only tiles that may have changed are counted again. */
final class PopulationCounter {

    private final TileGrid tiles;
    private final ParallelFor parallel;
    private final int phase;
    private final BitSet stale = new BitSet();
    private final AtomicLong total = new AtomicLong();
    private int[] counts = {};

    PopulationCounter(TileGrid tiles, ParallelFor parallel, int phase) {
        this.tiles = tiles;
        this.parallel = parallel;
        this.phase = phase;
    }

    void markStale(BitSet slots) {
        stale.or(slots);
    }

    long population() {
        if (counts.length < tiles.slots()) {
            counts = Arrays.copyOf(counts, 2 * tiles.slots());
        }
        parallel.run(tiles.slots(), stale.cardinality(), (worker, from, to) -> count(from, to));
        stale.clear();
        return total.get();
    }

    private void count(int from, int to) {
        long growth = 0;
        for (int slot = stale.nextSetBit(from); slot >= 0 && slot < to; slot = stale.nextSetBit(slot + 1)) {
            int count = tiles.cells().population(slot, phase);
            growth += count - counts[slot];
            counts[slot] = count;
        }
        total.addAndGet(growth);
    }
}
