package life.engine.tile;

import static life.engine.tile.kernel.TileKernel.BOTTOM;
import static life.engine.tile.kernel.TileKernel.LENGTH;
import static life.engine.tile.kernel.TileKernel.TOP;

import java.util.Arrays;
import life.core.rule.GenerationsRule;
import life.core.tree.BitPlanes;
import life.core.tree.Leaf;
import life.engine.tile.TileStorage.Worker;
import life.engine.tile.kernel.TileKernel;

/**
 * The cells under a Generations rule with at least three states. One plane holds the cells in state 1, and one the dying
 * cells, which are those in higher states. The rest hold the bits of a binary counter for each dying cell, which is its
 * state plus a constant. The constant makes the counter overflow to 0 just when the cell becomes empty, so no state has to
 * be compared with the last.
 *
 * <p>Counters are updated in place. That is safe because a tile with a dying cell never sleeps.
 */
final class GenerationsTiles extends KernelTiles {

    private static final int FIRST_DYING_STATE = 2;

    private final TileBuffers dying;
    private final TileBuffers[] counter;

    /** A dying cell's counter minus its state. */
    private final int offset;

    GenerationsTiles(GenerationsRule rule) {
        super(rule, rule.base(), 0, planesFor(rule));
        this.dying = planes[1];
        this.counter = Arrays.copyOfRange(planes, 2, planes.length);
        this.offset = (1 << counter.length) - rule.states();
    }

    private static TileBuffers[] planesFor(GenerationsRule rule) {
        TileBuffers[] planes = new TileBuffers[2 + BitPlanes.bitsIn(rule.states() - 1 - FIRST_DYING_STATE)];
        for (int i = 0; i < planes.length; i++) {
            planes[i] = i < 2 ? TileBuffers.twoPhases() : TileBuffers.onePhase();
        }
        return planes;
    }

    @Override
    Worker newWorker() {
        return new GenerationsWorker();
    }

    @Override
    double workFactor() {
        return kernelFactor + 2 + counter.length;
    }

    @Override
    int load(int slot, Leaf[] bits, int phase) {
        long[][] numbers = newBits();
        long[] higher = new long[Leaf.SIDE];
        for (int bit = 0; bit < bits.length; bit++) {
            for (int y = 0; y < Leaf.SIDE; y++) {
                numbers[bit][y] = bits[bit].row(y);
                higher[y] |= bit > 0 ? numbers[bit][y] : 0;
            }
        }
        add(offset, numbers, higher);
        for (int bit = 0; bit < counter.length; bit++) {
            counter[bit].load(slot, Leaf.owning(numbers[bit]), phase);
        }
        dying.load(slot, Leaf.owning(higher), phase);
        return alive.load(slot, Leaf.of(y -> bits[0].row(y) & ~higher[y]), phase);
    }

    @Override
    void read(int slot, int phase, long[][] bits) {
        for (int bit = 0; bit < bits.length; bit++) {
            if (bit < counter.length) {
                counter[bit].read(slot, phase, bits[bit]);
            } else {
                Arrays.fill(bits[bit], 0);
            }
        }
        long[] cells = new long[Leaf.SIDE];
        dying.read(slot, phase, cells);
        add(-offset, bits, cells);
        alive.addTo(bits[0], slot, phase);
    }

    @Override
    int population(int slot, int phase) {
        return alive.population(slot, phase) + dying.population(slot, phase);
    }

    /** Adds a constant to the numbers of some cells, ignoring overflow. The other cells get 0. */
    private static void add(int constant, long[][] numbers, long[] cells) {
        long[] carry = new long[Leaf.SIDE];
        for (int bit = 0; bit < numbers.length; bit++) {
            long[] rows = numbers[bit];
            long addend = everyCellIf(constant, bit);
            for (int y = 0; y < Leaf.SIDE; y++) {
                long sum = rows[y] ^ addend ^ carry[y];
                carry[y] = (rows[y] & addend) | (carry[y] & (rows[y] ^ addend));
                rows[y] = sum & cells[y];
            }
        }
    }

    /** A full row if the number has this bit set, and otherwise an empty one. */
    private static long everyCellIf(int number, int bit) {
        return -(number >> bit & 1);
    }

    /** Runs the kernel, and then a short loop over the tile for each other plane. */
    private final class GenerationsWorker implements Worker {

        private final long[] scratch = new long[TileKernel.SCRATCH_LENGTH];

        /** The cells that die in this step, and the carry into the next bit of the counters. Each is laid out as a tile. */
        private final long[] died = new long[LENGTH];

        private final long[] carry = new long[LENGTH];

        @Override
        public int step(int west, int slot, int east, int phase) {
            int at = slot * LENGTH;
            int affected = alive.step(kernels[phase], west, slot, east, phase, scratch);
            System.arraycopy(dying.rows(phase), at, carry, 0, LENGTH);
            affected |= undoBirthsOfDyingCells(at, alive.rows(phase), alive.rows(1 - phase), alive.mask(slot));
            for (int bit = 0; bit < counter.length; bit++) {
                count(at, counter[bit].rows(phase), everyCellIf(FIRST_DYING_STATE + offset, bit));
            }
            return affected | updateDying(at, dying.rows(phase), dying.rows(1 - phase));
        }

        /** The kernel takes dying cells for empty ones. This corrects its result, and finds the cells that die. */
        private int undoBirthsOfDyingCells(int at, long[] wasAlive, long[] isAlive, long[] mask) {
            long top = isAlive[at + TOP] & carry[TOP];
            long bottom = isAlive[at + BOTTOM] & carry[BOTTOM];
            long columns = 0;
            for (int y = TOP; y <= BOTTOM; y++) {
                long undone = isAlive[at + y] & carry[y];
                long living = isAlive[at + y] ^ undone;
                isAlive[at + y] = living;
                died[y] = wasAlive[at + y] & ~living & mask[y];
                columns |= undone;
            }
            return Directions.affected(top, columns, bottom);
        }

        /** Adds the carry to one bit of the counters. Cells that die get that bit of the first count. */
        private void count(int at, long[] rows, long firstCount) {
            for (int y = TOP; y <= BOTTOM; y++) {
                long before = rows[at + y];
                long added = carry[y];
                rows[at + y] = (before ^ added) | (died[y] & firstCount);
                carry[y] = before & added;
            }
        }

        /** Empties the cells whose counters overflowed. The tile stays awake if it has dying cells, or had two steps ago. */
        private int updateDying(int at, long[] wasDying, long[] isDying) {
            long any = 0;
            for (int y = TOP; y <= BOTTOM; y++) {
                long cells = (wasDying[at + y] ^ carry[y]) | died[y];
                any |= cells | isDying[at + y];
                isDying[at + y] = cells;
            }
            return any == 0 ? 0 : 1 << Directions.CENTRE;
        }
    }
}
