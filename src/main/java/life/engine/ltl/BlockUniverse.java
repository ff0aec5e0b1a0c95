package life.engine.ltl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import life.concurrent.ParallelFor;
import life.core.Box;
import life.core.Edges;
import life.core.error.CoordinateLimitException;
import life.core.rule.LargerThanLifeRule;
import life.core.tree.BitPlanes;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;
import life.engine.ltl.BlockGrid.BlockPart;

/**
 * The state of the Larger than Life engine for one rule and grid: the blocks that have cells, which it steps in
 * parallel. It is for one thread at a time. After a call has thrown, the next must be {@link #load}.
 */
public final class BlockUniverse {

    private static final int LEAVES_PER_WORKER = 16;

    private final LargerThanLifeRule rule;
    private final long budget;
    private final int stateBits;
    private final BlockGrid grid;
    private final ParallelFor loop = new ParallelFor(Runtime.getRuntime().availableProcessors(), LEAVES_PER_WORKER);

    /** A stepper for each worker, under a dead background and under a live one. They are made when first needed. */
    private final Map<Boolean, BlockStepper[]> steppers = new HashMap<>();

    /** An empty universe whose cells take at most about {@code budget} bytes. */
    public BlockUniverse(LargerThanLifeRule rule, Edges edges, long budget) {
        this.rule = rule;
        this.budget = budget;
        this.stateBits = BitPlanes.bitsIn(rule.states() - 1);
        this.grid = new BlockGrid(edges, rule.range());
    }

    /** Replaces all cells. */
    public void load(BitPlanes planes) {
        requireRoom((double) planes.occupied().root().leafCount());
        grid.blocks.clear();
        List<Box> leaves = new ArrayList<>();
        planes.occupied().forEachLeaf((left, top, leaf) -> leaves.add(new Box(left, top, Leaf.SIDE, Leaf.SIDE)));
        cover(leaves).forEach((block, area) -> {
            for (int bit = 0; bit < stateBits; bit++) {
                read(planes.plane(bit), area, block.next[bit]);
            }
            block.measureNext();
            block.advance();
        });
    }

    /** Computes the generation after this one. */
    public void step(long generation) {
        BlockStepper[] workers = steppers.computeIfAbsent(rule.backgroundAt(generation), this::newSteppers);
        Map<CellBlock, Box> areas = cover(withinReach(workers[0].growth()));
        CellBlock[] blocks = areas.keySet().toArray(new CellBlock[0]);
        Box[] boxes = areas.values().toArray(new Box[0]);
        loop.run(blocks.length, blocks.length > 1 ? leavesIn(areas) : 0, (worker, from, to) -> {
            for (int i = from; i < to; i++) {
                workers[worker].step(blocks[i], boxes[i]);
            }
        });
        for (CellBlock block : blocks) {
            block.advance();
            if (block.bounds != null && !grid.edges.box().contains(block.bounds)) {
                throw new CoordinateLimitException();
            }
        }
    }

    public long population() {
        return grid.blocks.values().stream()
                .mapToLong(block -> block.population)
                .sum();
    }

    /** The present cells. */
    public BitPlanes planes() {
        return BitPlanes.of(stateBits, bit -> {
            QuadtreeBuilder tree = new QuadtreeBuilder();
            grid.blocks.values().forEach(block -> write(block.planes[bit], tree));
            return tree.build();
        });
    }

    private BlockStepper[] newSteppers(boolean backgroundAlive) {
        CountingPlan plan = CountingPlan.of(rule.against(backgroundAlive));
        BlockStepper[] workers = new BlockStepper[loop.size()];
        Arrays.setAll(workers, worker -> new BlockStepper(plan, rule.states(), grid));
        return workers;
    }

    /** Boxes round what is in range of any cell, and at most {@code growth} outside the box round them all. */
    private List<Box> withinReach(int growth) {
        List<Box> boxes = new ArrayList<>();
        Box all = null;
        for (CellBlock block : grid.blocks.values()) {
            if (block.bounds != null) {
                boxes.add(block.bounds.grown(rule.range()));
                all = all == null ? block.bounds : all.union(block.bounds);
            }
        }
        // On a torus, a cell outside that box may see both of its sides. A very wide box cannot be grown.
        if (all != null && !grid.wraps() && Math.max(all.width(), all.height()) < Quadtree.LIMIT) {
            Box limit = all.grown(growth);
            boxes.replaceAll(box -> box.intersection(limit).orElseThrow());
        }
        return boxes;
    }

    /** Creates the blocks that some boxes touch, and removes all others. Returns the box round each one's parts of them. */
    private Map<CellBlock, Box> cover(List<Box> boxes) {
        Map<CellBlock, Box> areas = new LinkedHashMap<>();
        for (Box box : boxes) {
            for (BlockPart part : grid.split(box)) {
                CellBlock block = grid.blocks.computeIfAbsent(part.block(), absent -> new CellBlock(stateBits));
                areas.merge(block, part.cells(), Box::union);
            }
        }
        grid.blocks.values().retainAll(areas.keySet());
        requireRoom(leavesIn(areas) + (double) areas.size());
        return areas;
    }

    /** The size of the bitmaps for some areas, counted in leaves. */
    private int leavesIn(Map<CellBlock, Box> areas) {
        double cells = 0;
        for (Box area : areas.values()) {
            cells += (double) (area.width() + 2L * rule.range()) * (double) area.height();
        }
        return (int) (cells / (Leaf.SIDE * Leaf.SIDE));
    }

    /** Checks that two generations of so many leaves fit in the budget. */
    private void requireRoom(double leaves) {
        if (2 * leaves * stateBits * Leaf.BYTES > (double) budget) {
            throw new OutOfMemoryError("the pattern is too large for the Larger than Life engine");
        }
    }

    /** Fills a bitmap with the cells of a tree that are in an area. */
    private static void read(Quadtree tree, Box area, BlockPlane cells) {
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
    private static void write(BlockPlane cells, QuadtreeBuilder tree) {
        BlockPlane aligned = new BlockPlane();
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
