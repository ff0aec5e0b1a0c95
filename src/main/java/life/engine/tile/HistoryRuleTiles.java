package life.engine.tile;

import static life.engine.tile.kernel.TileKernel.BOTTOM;
import static life.engine.tile.kernel.TileKernel.LENGTH;
import static life.engine.tile.kernel.TileKernel.TOP;

import java.util.Arrays;
import life.core.Board;
import life.core.MooreNeighbourhood;
import life.core.rule.HistoryRule;
import life.core.tree.Leaf;
import life.engine.tile.TileStorage.Worker;
import life.engine.tile.kernel.TileKernel;

/**
 * The cells under a History rule. Only the live cells have two phases. The other planes never change, or only record
 * what the live cells have done, so a tile sleeps just as it does under the base rule.
 *
 * <p>A Super rule uses them too, while the board has only History's seven states. No higher state can arise from those.
 */
final class HistoryRuleTiles extends KernelTiles {

    /** State 6. */
    private final TileBuffers walls;

    /** The cells that have ever been alive. Those that are now dead and have no mark are in state 2. */
    private final TileBuffers visited;

    /** States 3, 4 and 5. */
    private final TileBuffers marked;

    /** State 5: the marked cells that have never died. */
    private final TileBuffers original;

    private final MooreNeighbourhood adjacent;
    private boolean hasWalls;
    private boolean hasOriginals;

    HistoryRuleTiles(HistoryRule rule, long generation) {
        super(
                rule,
                rule.base(),
                generation,
                TileBuffers.twoPhases(),
                TileBuffers.onePhase(),
                TileBuffers.onePhase(),
                TileBuffers.onePhase(),
                TileBuffers.onePhase());
        this.walls = planes[1];
        this.visited = planes[2];
        this.marked = planes[3];
        this.original = planes[4];
        this.adjacent = rule.base().neighbourhood().cells();
    }

    /** Whether no cell of a board under a History or Super rule is in a state above 6. */
    static boolean hasOnlyHistoryStates(Board board) {
        return board.automaton().states() == HistoryRule.HISTORY_STATES
                || board.planes().atLeast(HistoryRule.HISTORY_STATES).isEmpty();
    }

    @Override
    boolean canHold(Board board) {
        return hasOnlyHistoryStates(board);
    }

    @Override
    Worker newWorker() {
        long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
        long[] blocked = new long[LENGTH];
        return (west, slot, east, phase) -> {
            int affected = hasWalls && findBlocked(west, slot, east, phase, blocked)
                    ? alive.stepExcept(blocked, kernels[phase], west, slot, east, phase, scratch)
                    : alive.step(kernels[phase], west, slot, east, phase, scratch);
            recordHistory(slot, alive.rows(1 - phase));
            return affected;
        };
    }

    /** Finds the cells that cannot be alive next: walls, and live cells beside them. Returns false if no wall is near. */
    private boolean findBlocked(int west, int slot, int east, int phase, long[] blocked) {
        if (walls.dilate(adjacent, west, slot, east, phase, blocked) == 0) {
            return false;
        }
        for (int y = TOP; y <= BOTTOM; y++) {
            int i = slot * LENGTH + y;
            blocked[y] = (blocked[y] & alive.rows(phase)[i]) | walls.rows(phase)[i];
        }
        return true;
    }

    private void recordHistory(int slot, long[] living) {
        int top = slot * LENGTH + TOP;
        long[] everAlive = visited.rows(0);
        for (int i = top; i < top + Leaf.SIDE; i++) {
            everAlive[i] |= living[i];
        }
        if (hasOriginals) {
            long[] alwaysAlive = original.rows(0);
            for (int i = top; i < top + Leaf.SIDE; i++) {
                alwaysAlive[i] &= living[i];
            }
        }
    }

    @Override
    double workFactor() {
        return kernelFactor + (hasWalls ? 1.5 : 0.4);
    }

    @Override
    int sharedPlanes() {
        return hasWalls ? 2 : 1;
    }

    @Override
    int load(int slot, Leaf[] bits, int phase) {
        Leaf ones = bits[0];
        Leaf twos = bits[1];
        Leaf fours = bits[2];
        Leaf sixes = Leaf.of(y -> twos.row(y) & fours.row(y));
        Leaf fives = Leaf.of(y -> ones.row(y) & fours.row(y));
        hasWalls |= !sixes.isEmpty();
        hasOriginals |= !fives.isEmpty();
        visited.load(slot, Leaf.of(y -> (ones.row(y) | twos.row(y)) & ~fours.row(y)), phase);
        marked.load(slot, Leaf.of(y -> (ones.row(y) & twos.row(y)) | (fours.row(y) & ~twos.row(y))), phase);
        original.load(slot, fives, phase);
        return alive.load(slot, ones, phase) | walls.load(slot, sixes, phase);
    }

    @Override
    void read(int slot, int phase, long[][] bits) {
        for (int bit = 3; bit < bits.length; bit++) {
            Arrays.fill(bits[bit], 0);
        }
        long[] mask = alive.mask(slot);
        for (int y = TOP; y <= BOTTOM; y++) {
            int i = slot * LENGTH + y;
            long living = alive.rows(phase)[i];
            long mark = marked.rows(phase)[i];
            long twos = visited.rows(phase)[i] & ~living & ~mark;
            long fives = original.rows(phase)[i];
            long threes = mark & living & ~fives;
            long fours = mark & ~living;
            long sixes = walls.rows(phase)[i];
            bits[0][y - TOP] = living & mask[y];
            bits[1][y - TOP] = (twos | threes | sixes) & mask[y];
            bits[2][y - TOP] = (fours | fives | sixes) & mask[y];
        }
    }
}
