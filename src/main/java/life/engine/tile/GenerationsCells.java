package life.engine.tile;

import static life.engine.tile.kernel.TileKernel.BOTTOM;
import static life.engine.tile.kernel.TileKernel.LENGTH;
import static life.engine.tile.kernel.TileKernel.TOP;

import java.util.Arrays;
import java.util.function.Function;
import life.core.Rule;
import life.core.automaton.GenerationsRule;
import life.core.tree.BitPlanes;
import life.core.tree.Leaf;
import life.engine.tile.kernel.TileKernel;

/**
 * The cells under a Generations rule with at least three states. One plane holds the live cells, and one the dying. The
 * rest hold the bits of each dying cell's <em>countdown</em>, the number of generations until it is empty.
 *
 * <p>Countdowns are updated in place. That is safe because a tile with a dying cell never sleeps.
 */
final class GenerationsCells extends KernelCells {

    private final int states;
    private final TileBuffers dying;
    private final TileBuffers[] countdown;

    GenerationsCells(GenerationsRule rule, Function<Rule, TileUniverse.KernelSource> kernels) {
        super(rule, rule.base().rule(), 0, kernels, planesFor(rule));
        this.states = rule.states();
        this.dying = planes[1];
        this.countdown = Arrays.copyOfRange(planes, 2, planes.length);
    }

    private static TileBuffers[] planesFor(GenerationsRule rule) {
        TileBuffers[] planes = new TileBuffers[2 + BitPlanes.bitsIn(rule.states() - 2)];
        for (int i = 0; i < planes.length; i++) {
            planes[i] = i < 2 ? TileBuffers.twoPhases() : TileBuffers.onePhase();
        }
        return planes;
    }

    @Override
    Worker newWorker() {
        long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
        long[] blocked = new long[LENGTH];
        return (west, slot, east, phase) -> {
            System.arraycopy(dying.rows(phase), slot * LENGTH, blocked, 0, LENGTH);
            return alive.stepExcept(blocked, kernels[phase], west, slot, east, phase, scratch) | age(slot, phase);
        };
    }

    /** Subtracts 1 from each countdown, and starts one for each cell that has just died. */
    private int age(int slot, int phase) {
        long[] wasAlive = alive.rows(phase);
        long[] isAlive = alive.rows(1 - phase);
        long[] wasDying = dying.rows(phase);
        long[] isDying = dying.rows(1 - phase);
        long[] mask = alive.mask(slot);
        long unsettled = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            int i = slot * LENGTH + y;
            long died = wasAlive[i] & ~isAlive[i] & mask[y];
            long counting = (died | wasDying[i]) == 0 ? 0 : countDown(i, wasDying[i], died);
            unsettled |= counting | isDying[i];
            isDying[i] = counting;
        }
        return unsettled == 0 ? 0 : 1 << Directions.CENTRE;
    }

    /** Updates the countdowns of one row, and returns the cells whose countdown is not 0. */
    private long countDown(int index, long wasDying, long died) {
        long borrow = wasDying;
        long counting = 0;
        for (int bit = 0; bit < countdown.length; bit++) {
            long[] rows = countdown[bit].rows(0);
            long before = rows[index];
            rows[index] = (before ^ borrow) | (died & everyCellIf(states - 2, bit));
            borrow &= ~before;
            counting |= rows[index];
        }
        return counting;
    }

    @Override
    double workFactor() {
        return kernelFactor + 2 + 1.5 * countdown.length;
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
        subtractFromStates(numbers, higher);
        for (int bit = 0; bit < countdown.length; bit++) {
            countdown[bit].load(slot, Leaf.owning(numbers[bit]), phase);
        }
        dying.load(slot, Leaf.owning(higher), phase);
        return alive.load(slot, Leaf.of(y -> bits[0].row(y) & ~higher[y]), phase);
    }

    @Override
    void read(int slot, int phase, long[][] bits) {
        for (int bit = 0; bit < bits.length; bit++) {
            if (bit < countdown.length) {
                countdown[bit].read(slot, phase, bits[bit]);
            } else {
                Arrays.fill(bits[bit], 0);
            }
        }
        long[] rows = new long[Leaf.SIDE];
        dying.read(slot, phase, rows);
        subtractFromStates(bits, rows);
        alive.read(slot, phase, rows);
        for (int y = 0; y < Leaf.SIDE; y++) {
            bits[0][y] |= rows[y];
        }
    }

    @Override
    int population(int slot, int phase) {
        return alive.population(slot, phase) + dying.population(slot, phase);
    }

    /** Turns the states of dying cells into their countdowns, or the reverse. Other cells get 0. */
    private void subtractFromStates(long[][] numbers, long[] dyingCells) {
        for (int y = 0; y < Leaf.SIDE; y++) {
            long borrow = 0;
            for (int bit = 0; bit < numbers.length; bit++) {
                long from = everyCellIf(states, bit);
                long taken = numbers[bit][y];
                numbers[bit][y] = (from ^ taken ^ borrow) & dyingCells[y];
                borrow = (~from & (taken | borrow)) | (taken & borrow);
            }
        }
    }

    /** A full row if the number has this bit set, and otherwise an empty one. */
    private static long everyCellIf(int number, int bit) {
        return -(number >> bit & 1);
    }
}
