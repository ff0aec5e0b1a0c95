package life.engine.ltl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.concurrent.ParallelFor;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import life.core.rule.LargerThanLifeRule;
import life.core.tree.BitPlanes;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;
import life.engine.ltl.BlockGrid.Part;
import org.jspecify.annotations.Nullable;

/**
 * The state of the Larger than Life engine for one rule and grid: the blocks that have cells, which it steps in
 * parallel. It is for one thread at a time. After a call has thrown, the next must be {@link #load}.
 */
public final class BlockUniverse {

    private static final int LEAVES_PER_WORKER = 16;

    /** The approximate size of a block's plane apart from its cells. */
    private static final int BYTES_PER_PLANE = 400;

    private final LargerThanLifeRule rule;
    private final Edges edges;
    private final long budget;
    private final int stateBits;
    private final BlockGrid grid;
    private final Map<Point, Block> blocks = new HashMap<>();
    private final ParallelFor loop = new ParallelFor(Runtime.getRuntime().availableProcessors(), LEAVES_PER_WORKER);

    /** A stepper for each worker, under a dead background and under a live one. They are made when first needed. */
    private final BlockStepper[] @Nullable [] steppers = new BlockStepper[2][];

    /** An empty universe whose cells take at most about {@code budget} bytes. */
    public BlockUniverse(LargerThanLifeRule rule, Edges edges, long budget) {
        this.rule = rule;
        this.edges = edges;
        this.budget = budget;
        this.stateBits = BitPlanes.bitsIn(rule.states() - 1);
        this.grid = new BlockGrid(edges, rule.range());
    }

    /** Replaces all cells. */
    public void load(BitPlanes planes) {
        requireRoom(
                2.0 * stateBits * Leaf.BYTES * (double) planes.occupied().root().leafCount());
        blocks.clear();
        planes.occupied().forEachLeaf((left, top, leaf) -> include(new Box(left, top, Leaf.SIDE, Leaf.SIDE)));
        for (Block block : blocksWithAreas()) {
            for (int bit = 0; bit < stateBits; bit++) {
                read(planes.plane(bit), block.area(), block.next[bit]);
            }
            block.measureNext();
            block.advance();
        }
    }

    /** Computes the generation after this one. */
    public void step(long generation) {
        BlockStepper[] workers = steppersFor(rule.backgroundAt(generation));
        includeAllInReach(workers[0].growth());
        List<Block> active = blocksWithAreas();
        int leaves = active.size() > 1 ? (int) (cellsIn(active) / (Leaf.SIDE * Leaf.SIDE)) : 0;
        loop.run(active.size(), leaves, (worker, from, to) -> {
            for (int i = from; i < to; i++) {
                workers[worker].step(active.get(i));
            }
        });
        for (Block block : active) {
            block.advance();
            if (block.bounds != null && !edges.box().contains(block.bounds)) {
                throw new CoordinateLimitException();
            }
        }
    }

    public long population() {
        long population = 0;
        for (Block block : blocks.values()) {
            population += block.population;
        }
        return population;
    }

    /** The present cells. */
    public BitPlanes planes() {
        return BitPlanes.of(stateBits, bit -> {
            QuadtreeBuilder tree = new QuadtreeBuilder();
            for (Block block : blocks.values()) {
                write(block.planes[bit], tree);
            }
            return tree.build();
        });
    }

    private BlockStepper[] steppersFor(boolean backgroundAlive) {
        BlockStepper[] workers = steppers[backgroundAlive ? 1 : 0];
        if (workers == null) {
            CountingPlan plan = CountingPlan.of(rule.against(backgroundAlive));
            workers = new BlockStepper[loop.size()];
            Arrays.setAll(workers, worker -> new BlockStepper(plan, edges, grid, blocks));
            steppers[backgroundAlive ? 1 : 0] = workers;
        }
        return workers;
    }

    /** Includes what is in range of any cell, but no more than {@code growth} outside the box round them all. */
    private void includeAllInReach(int growth) {
        List<Box> occupied = new ArrayList<>();
        Box all = null;
        for (Block block : blocks.values()) {
            if (block.bounds != null) {
                occupied.add(block.bounds);
                all = all == null ? block.bounds : all.union(block.bounds);
            }
        }
        // On a torus, a cell outside that box may see both of its sides. A very wide box cannot be grown.
        boolean isLimited = all != null && !grid.wraps() && Math.max(all.width(), all.height()) < Quadtree.LIMIT;
        for (Box box : occupied) {
            Box inRange = box.grown(rule.range());
            include(isLimited ? inRange.intersection(all.grown(growth)).orElseThrow() : inRange);
        }
    }

    /** Extends the blocks' areas to cover a box, and creates the blocks that this needs. */
    private void include(Box box) {
        for (Part part : grid.split(box)) {
            Block block = blocks.get(part.block());
            if (block == null) {
                block = new Block(stateBits);
                blocks.put(part.block(), block);
            }
            block.include(part.cells());
        }
    }

    /** Removes the blocks that have no area, checks that the others will fit in the budget, and lists them. */
    private List<Block> blocksWithAreas() {
        blocks.values().removeIf(block -> !block.hasArea());
        List<Block> active = new ArrayList<>(blocks.values());
        requireRoom(
                stateBits * (2.0 * (double) cellsIn(active) / Byte.SIZE + (double) active.size() * BYTES_PER_PLANE));
        return active;
    }

    /** The cells that are counted for some blocks, which include those within range of their areas. */
    private long cellsIn(List<Block> active) {
        long cells = 0;
        for (Block block : active) {
            cells += (block.area().width() + 2L * rule.range()) * block.area().height();
        }
        return cells;
    }

    private void requireRoom(double bytes) {
        if (bytes > (double) budget) {
            throw new OutOfMemoryError("the pattern is too large for the Larger than Life engine");
        }
    }

    /** Fills a bitmap with the cells of a tree that are in an area. */
    private static void read(Quadtree tree, Box area, Bitmap cells) {
        long left = area.x() & -Leaf.SIDE;
        cells.reset(left, area.y(), area.right() + 1 - left, area.height());
        for (int strip = 0; strip < cells.strips; strip++) {
            long columns = cells.columnsIn(area, strip);
            for (int y = 0; y < cells.height; ) {
                Leaf leaf = tree.leafAt(left + (long) strip * Leaf.SIDE, area.y() + y);
                for (int row = (int) (area.y() + y) & 63; row < Leaf.SIDE && y < cells.height; row++, y++) {
                    cells.words[strip * cells.height + y] = leaf.row(row) & columns;
                }
            }
        }
    }

    /** Adds a bitmap to a tree. It is first aligned with the leaves, so that the builder fills them one at a time. */
    private static void write(Bitmap cells, QuadtreeBuilder tree) {
        Bitmap aligned = new Bitmap();
        aligned.reset(cells.left & -Leaf.SIDE, cells.top, (cells.strips + 1L) * Leaf.SIDE, cells.height);
        aligned.add(cells, 0, 0);
        for (int strip = 0; strip < aligned.strips; strip++) {
            for (int y = 0; y < aligned.height; y++) {
                long bits = aligned.words[strip * aligned.height + y];
                tree.addBits(aligned.left + (long) strip * Leaf.SIDE, aligned.top + y, bits);
            }
        }
    }
}
