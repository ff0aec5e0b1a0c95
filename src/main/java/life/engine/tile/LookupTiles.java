package life.engine.tile;

import static life.engine.tile.kernel.TileKernel.BOTTOM;
import static life.engine.tile.kernel.TileKernel.LENGTH;
import static life.engine.tile.kernel.TileKernel.TOP;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import life.core.MooreNeighbourhood;
import life.core.rule.Automaton;
import life.core.tree.Leaf;
import life.engine.tile.TileStorage.Worker;

/**
 * The cells under any automaton that does not flash. There is a plane for each bit of the states, and next states are looked up one cell at
 * a time in a {@link TransitionCache}.
 *
 * <p>Single cells sleep for the same reason that tiles do. A last plane, the <em>changes</em>, includes every cell that
 * differs from two generations ago, and only the cells that can see a change are computed. So an ant or a signal on a
 * wire costs a few dozen look-ups, however much surrounds it.
 */
final class LookupTiles extends TileStorage {

    /** The work factor of a tile apart from its look-ups, and that of each look-up. */
    private static final double TILE_FACTOR = 3;

    private static final double LOOKUP_FACTOR = 0.08;

    /** The look-ups for each tile that are expected before any are counted. */
    private static final double USUAL_LOOKUPS = 400;

    private final Automaton automaton;

    private final MooreNeighbourhood inputs;
    private final TileBuffers changes;
    private final boolean fillsEmptySpace;
    private final List<LookupWorker> workers = new CopyOnWriteArrayList<>();

    /** Whether there has been a load since the last step, and whether there was one just before this step. */
    private boolean isEdited;

    private boolean followsEdit;

    LookupTiles(Automaton automaton) {
        super(automaton, planesFor(automaton));
        this.automaton = automaton;
        this.inputs = TransitionCache.inputsOf(automaton);
        this.changes = planes[stateBits()];
        this.fillsEmptySpace = automaton.fillsEmptySpace();
    }

    private static TileBuffers[] planesFor(Automaton automaton) {
        TileBuffers[] planes = new TileBuffers[stateBits(automaton) + 1];
        Arrays.setAll(planes, i -> TileBuffers.twoPhases());
        return planes;
    }

    @Override
    Worker newWorker() {
        LookupWorker worker = new LookupWorker();
        workers.add(worker);
        return worker;
    }

    @Override
    void prepare(int phase, int tiles, long generations) {
        followsEdit = isEdited;
        isEdited = false;
        for (LookupWorker worker : workers) {
            worker.tilesStepped = 0;
            worker.lookups = 0;
        }
    }

    /** The factor is estimated from the number of look-ups since the last {@link #prepare}. */
    @Override
    double workFactor() {
        double tilesStepped = 0;
        double lookups = 0;
        for (LookupWorker worker : workers) {
            tilesStepped += worker.tilesStepped;
            lookups += (double) worker.lookups;
        }
        return TILE_FACTOR + LOOKUP_FACTOR * (tilesStepped == 0 ? USUAL_LOOKUPS : lookups / tilesStepped);
    }

    @Override
    int sharedPlanes() {
        return planes.length;
    }

    @Override
    int statePlanes() {
        return stateBits();
    }

    @Override
    int load(int slot, Leaf[] bits, int phase) {
        isEdited = true;
        long[] changed = changes.rows(phase);
        long[] mask = changes.mask(slot);
        int affected = 0;
        for (int bit = 0; bit < bits.length; bit++) {
            long[] rows = planes[bit].rows(phase);
            for (int y = TOP; y <= BOTTOM; y++) {
                int i = slot * LENGTH + y;
                changed[i] |= (fillsEmptySpace ? -1L : rows[i] ^ bits[bit].row(y - TOP)) & mask[y];
            }
            affected |= planes[bit].load(slot, bits[bit], phase);
        }
        return affected;
    }

    @Override
    void read(int slot, int phase, long[][] bits) {
        for (int bit = 0; bit < bits.length; bit++) {
            planes[bit].read(slot, phase, bits[bit]);
        }
    }

    @Override
    int population(int slot, int phase) {
        int livingBits = automaton.baseRule().isPresent() ? 1 : stateBits();
        long[] mask = changes.mask(slot);
        int population = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            long living = 0;
            for (int bit = 0; bit < livingBits; bit++) {
                living |= planes[bit].rows(phase)[slot * LENGTH + y];
            }
            population += Long.bitCount(living & mask[y]);
        }
        return population;
    }

    /** Steps a tile in vertical strips of 6 columns. With a column on either side, a strip's row is a byte per plane. */
    private final class LookupWorker implements Worker {

        private static final int STRIP = 6;
        private static final int STRIP_CELLS = (1 << STRIP) - 1;

        private final TransitionCache transitions = new TransitionCache(automaton);
        private final long[] awake = new long[LENGTH];
        private final long[][] present = new long[stateBits()][];
        private final long[][] next = new long[stateBits()][];

        /** The index of the first word of the tile that is being stepped, and of the tiles beside it. */
        private int at;

        private int westAt;
        private int eastAt;
        private int tilesStepped;
        private long lookups;

        @Override
        public int step(int west, int slot, int east, int phase) {
            tilesStepped++;
            at = slot * LENGTH;
            westAt = west * LENGTH;
            eastAt = east * LENGTH;
            long[] changed = changes.rows(1 - phase);
            if (followsEdit) { // After an edit, the other phase is not the previous generation.
                // So the changed cells stay awake for two steps.
                System.arraycopy(changes.rows(phase), at + TOP, changed, at + TOP, Leaf.SIDE);
            } else {
                Arrays.fill(changed, at + TOP, at + TOP + Leaf.SIDE, 0);
            }
            long rows = changes.dilate(inputs, west, slot, east, phase, awake);
            if (rows == 0) {
                return 0;
            }
            for (int bit = 0; bit < present.length; bit++) {
                present[bit] = planes[bit].rows(phase);
                next[bit] = planes[bit].rows(1 - phase);
            }
            long changedColumns = 0;
            for (long columns = awakeColumns(rows, changes.mask(slot)); columns != 0; ) {
                int x = Long.numberOfTrailingZeros(columns);
                changedColumns |= stepStrip(x, rows, changed);
                columns &= ~((long) STRIP_CELLS << x);
            }
            return Directions.affected(changed[at + TOP], changedColumns, changed[at + BOTTOM]);
        }

        /** Limits the awake cells to the board, counts them, and returns the columns that have any. */
        private long awakeColumns(long rows, long[] mask) {
            long columns = 0;
            for (long left = rows; left != 0; left &= left - 1) {
                int y = TOP + Long.numberOfTrailingZeros(left);
                awake[y] &= mask[y];
                columns |= awake[y];
                lookups += Long.bitCount(awake[y]);
            }
            return columns;
        }

        /** Computes the awake cells of the strip that starts at column x. Returns the columns that changed. */
        private long stepStrip(int x, long rows, long[] changed) {
            long changedColumns = 0;
            long middle = 0;
            long below = 0;
            int belowY = -1;
            for (long left = rows; left != 0; left &= left - 1) {
                int y = TOP + Long.numberOfTrailingZeros(left);
                int cells = (int) (awake[y] >>> x) & STRIP_CELLS;
                if (cells != 0) {
                    long above = y == belowY ? middle : window(x, y - 1);
                    middle = y == belowY ? below : window(x, y);
                    belowY = y + 1;
                    below = window(x, belowY);
                    long states = transitions.next(above, middle, below, cells);
                    long change = write(x, y, cells, states);
                    changed[at + y] |= change;
                    changedColumns |= change;
                }
            }
            return changedColumns;
        }

        /** Columns x - 1 to x + 6 of a row, as one byte for each bit of the states. */
        private long window(int x, int y) {
            long window = 0;
            for (int bit = 0; bit < present.length; bit++) {
                long[] rows = present[bit];
                long cells = x == 0 ? rows[at + y] << 1 | rows[westAt + y] >>> 63 : rows[at + y] >>> (x - 1);
                if (x + STRIP >= Leaf.SIDE) {
                    cells |= rows[eastAt + y] << (Leaf.SIDE + 1 - x);
                }
                window |= (cells & 0xFF) << (Byte.SIZE * bit);
            }
            return window;
        }

        /** Stores the states of some cells of a strip's row. Returns the columns that changed. */
        private long write(int x, int y, int cells, long states) {
            long changed = 0;
            for (int bit = 0; bit < next.length; bit++) {
                long[] rows = next[bit];
                long change = ((rows[at + y] >>> x ^ states >>> (Byte.SIZE * bit)) & cells) << x;
                rows[at + y] ^= change;
                changed |= change;
            }
            return changed;
        }
    }
}
