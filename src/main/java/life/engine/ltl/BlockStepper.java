package life.engine.ltl;

import java.util.Arrays;
import life.core.Box;
import life.core.Point;
import life.core.tree.BitPlanes;
import life.engine.ltl.BlockGrid.BlockPart;
import life.engine.ltl.CountingPlan.Parity;
import life.engine.ltl.CountingPlan.Source;

/** Computes the next generation of blocks under a rule without B0. It has scratch space, so each thread needs one. */
final class BlockStepper {

    private static final long EVEN_BITS = 0x5555555555555555L;

    private final CountingPlan plan;
    private final int states;
    private final BlockGrid grid;
    private final BlockCounter counter;

    /** The bit planes of the cells that are within range of the block's area. */
    private final BlockPlane[] near;

    /** Those of them that belong to each of the plan's sources. */
    private final BlockPlane[] sources;

    private final BlockPlane outcomes = new BlockPlane();

    BlockStepper(CountingPlan plan, int states, BlockGrid grid) {
        this.plan = plan;
        this.states = states;
        this.grid = grid;
        this.counter =
                PackedCounter.suits(plan) ? new PackedCounter(plan, grid.side) : new StencilCounter(plan, grid.side);
        this.near = BlockPlane.array(BitPlanes.bitsIn(states - 1));
        boolean isOneSource = states == 2 && plan.sources().size() == 1;
        this.sources = isOneSource ? near : BlockPlane.array(plan.sources().size());
    }

    int growth() {
        return plan.growth();
    }

    /** Fills a block's next planes, given the area in which they can have cells. It reads only the present planes of other blocks. */
    void step(CellBlock block, Box area) {
        gather(area.grown(plan.range()));
        for (int i = 0; sources != near && i < sources.length; i++) {
            select(plan.sources().get(i), sources[i]);
        }
        int extra = 2 * plan.range();
        outcomes.reset(area.x() - extra, area.y(), area.width() + extra, area.height());
        for (int bit = 0; bit < near.length; bit++) {
            block.next[bit].resetLike(outcomes);
            block.next[bit].add(block.planes[bit], 0, 0);
        }
        counter.count(sources, block.next[0], outcomes);
        for (int strip = 0; strip < outcomes.strips; strip++) {
            applyOutcomes(block.next, strip * outcomes.height, outcomes.columnsIn(area, strip));
        }
        block.measureNext();
    }

    private void gather(Box box) {
        for (BlockPlane plane : near) {
            plane.reset(box);
        }
        for (BlockPart part : grid.split(box)) {
            CellBlock block = grid.blocks.get(part.block());
            for (int bit = 0; block != null && bit < near.length; bit++) {
                near[bit].add(block.planes[bit], part.dx(), part.dy());
            }
        }
    }

    private void select(Source source, BlockPlane cells) {
        cells.resetLike(near[0]);
        Arrays.fill(cells.words, 0, cells.size(), -1L);
        if (source.parity() != Parity.ANY) {
            boolean takesFirstCell =
                    grid.edges.isOddCell(new Point(cells.left, cells.top)) == (source.parity() == Parity.ODD);
            for (int i = 0; i < cells.size(); i++) {
                cells.words[i] = takesFirstCell == (i % cells.height % 2 == 0) ? EVEN_BITS : ~EVEN_BITS;
            }
        }
        for (int bit = 0; bit < near.length; bit++) {
            long inverted = (source.state() >> bit & 1) - 1L;
            for (int i = 0, size = cells.size(); i < size; i++) {
                cells.words[i] &= near[bit].words[i] ^ inverted;
            }
        }
    }

    /** Replaces the cells in some columns of the strip that starts at an index with their next states. */
    private void applyOutcomes(BlockPlane[] planes, int start, long columns) {
        long[] odd = planes[0].words;
        for (int i = start, end = start + outcomes.height; i < end; i++) {
            long alive = outcomes.words[i] & columns;
            odd[i] = planes.length == 1 ? alive : decay(planes, i, alive);
        }
    }

    /**
     * Raises by one state each cell of a word that is neither empty nor surviving. The last state is followed by 0.
     *
     * @param allowed the cells that are alive next, provided that their state is 0 or 1
     * @return the new word of the first plane
     */
    private long decay(BlockPlane[] planes, int i, long allowed) {
        long aboveOne = 0;
        long inLastState = -1L;
        for (int bit = 0; bit < planes.length; bit++) {
            aboveOne |= bit > 0 ? planes[bit].words[i] : 0;
            inLastState &= ((states - 1) >> bit & 1) != 0 ? planes[bit].words[i] : -1L;
        }
        long alive = allowed & ~aboveOne;
        long decaying = (planes[0].words[i] | aboveOne) & ~alive & ~inLastState;
        long carry = -1L;
        for (BlockPlane plane : planes) {
            long word = plane.words[i];
            plane.words[i] = (word ^ carry) & decaying;
            carry &= word;
        }
        return planes[0].words[i] | alive;
    }
}
