package life.engine.ltl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.concurrent.ParallelFor;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.LargerThanLifeRule;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/**
 * Computes the next generation's bit planes under a rule without B0. The plane is divided into square blocks, and their
 * parts that are within range of any cell are stepped in parallel.
 */
public final class BlockStepper {

    private static final int SMALLEST_BLOCK = 256;
    private static final int LEAVES_PER_WORKER = 16;

    private final LargerThanLifeRule rule;
    private final Edges edges;
    private final int side;

    /** The offsets at which the board repeats itself: only (0, 0), except on a torus. */
    private final List<Point> shifts = new ArrayList<>();

    private final ParallelFor loop = new ParallelFor(Runtime.getRuntime().availableProcessors(), LEAVES_PER_WORKER);
    private final BlockCounter[] counters = new BlockCounter[loop.size()];

    public BlockStepper(LargerThanLifeRule rule, Edges edges) {
        this.rule = rule;
        this.edges = edges;
        this.side = Math.max(SMALLEST_BLOCK, 4 * Integer.highestOneBit(rule.range()));
        int wraps = edges.surface() == Edges.Surface.WRAP ? 1 : 0;
        for (long y = -wraps; y <= wraps; y++) {
            for (long x = -wraps; x <= wraps; x++) {
                shifts.add(new Point(x * edges.width(), y * edges.height()));
            }
        }
        if (SmallSquareCounter.canCount(rule)) {
            Arrays.setAll(counters, worker -> new SmallSquareCounter(rule, side));
        } else {
            CountingPlan plan = CountingPlan.of(rule);
            Arrays.setAll(counters, worker -> new StencilCounter(plan, edges, rule.range(), side));
        }
    }

    /** Replaces each plane with its next generation. There must be one for every bit that the rule's states need. */
    public void step(Quadtree[] planes) {
        List<Box> areas = areasInRange(planes);
        QuadtreeBuilder[] next = new QuadtreeBuilder[planes.length];
        Arrays.setAll(next, bit -> new QuadtreeBuilder());
        // The wider the range, the more empty leaves are counted round each occupied one.
        long leaves = planes[0].root().leafCount() * (1 + 2L * rule.range() / Leaf.SIDE);
        loop.run(areas.size(), Math.toIntExact(leaves), (worker, from, to) -> {
            for (Box area : areas.subList(from, to)) {
                Box block = blockAt(area.x(), area.y());
                count(planes, block, area, counters[worker]);
                store(block, new BlockAdvance(block, area, rule.states(), counters[worker]).next(planes), next);
            }
        });
        Arrays.setAll(planes, bit -> next[bit].build());
    }

    /** For each block that is within range of any cell, the box round the part of it that is. */
    private List<Box> areasInRange(Quadtree[] planes) {
        Map<Box, Box> occupiedByBlock = new LinkedHashMap<>();
        for (Quadtree plane : planes) {
            plane.forEachLeaf((left, top, leaf) -> addLeaf(left, top, leaf, occupiedByBlock));
        }
        Map<Box, Box> areaByBlock = new LinkedHashMap<>();
        for (Box occupied : occupiedByBlock.values()) {
            for (Point shift : shifts) {
                inRange(occupied, shift).ifPresent(area -> addArea(area, areaByBlock));
            }
        }
        return List.copyOf(areaByBlock.values());
    }

    /** Grows a block's bounding box to hold a leaf's cells. A leaf that is wholly inside the box is not read. */
    private void addLeaf(long left, long top, Leaf leaf, Map<Box, Box> occupiedByBlock) {
        occupiedByBlock.compute(blockAt(left, top), (block, occupied) -> {
            if (occupied != null && occupied.contains(new Box(left, top, Leaf.SIDE, Leaf.SIDE))) {
                return occupied;
            }
            long columns = leaf.occupiedColumns();
            long rows = leaf.occupiedRows();
            Box cells = Box.spanning(
                    new Point(left + Long.numberOfTrailingZeros(columns), top + Long.numberOfTrailingZeros(rows)),
                    new Point(
                            left + 63 - Long.numberOfLeadingZeros(columns),
                            top + 63 - Long.numberOfLeadingZeros(rows)));
            return occupied == null ? cells : occupied.union(cells);
        });
    }

    private void addArea(Box area, Map<Box, Box> areaByBlock) {
        for (long top = area.y() & -side; top <= area.bottom(); top += side) {
            for (long left = area.x() & -side; left <= area.right(); left += side) {
                Box block = blockAt(left, top);
                areaByBlock.merge(block, block.intersection(area).orElseThrow(), Box::union);
            }
        }
    }

    private Box blockAt(long x, long y) {
        return new Box(x & -side, y & -side, side, side);
    }

    /** The part of the board that is within range of a box which has been shifted. */
    private Optional<Box> inRange(Box box, Point shift) {
        long range = rule.range();
        Box area = new Box(
                box.x() + shift.x() - range,
                box.y() + shift.y() - range,
                box.width() + 2 * range,
                box.height() + 2 * range);
        // The plane is not cut off at the coordinate limit, so that a cell beyond it is refused.
        return edges.isInfinite() ? Optional.of(area) : area.intersection(edges.box());
    }

    /** Counts the neighbours of the cells in an area of a block. */
    private void count(Quadtree[] planes, Box block, Box area, BlockCounter counter) {
        counter.clear();
        for (Point shift : shifts) {
            inRange(area, shift)
                    .ifPresent(near -> addCells(planes, near, block.x() + shift.x(), block.y() + shift.y(), counter));
        }
        counter.count();
    }

    private static void addCells(Quadtree[] planes, Box area, long originX, long originY, BlockCounter counter) {
        for (long top = area.y() & -Leaf.SIDE; top <= area.bottom(); top += Leaf.SIDE) {
            for (long left = area.x() & -Leaf.SIDE; left <= area.right(); left += Leaf.SIDE) {
                StateLeaf leaf = StateLeaf.at(planes, left, top);
                if (!leaf.isEmpty()) {
                    counter.add(leaf, leaf.partIn(area).orElseThrow(), (int) (left - originX), (int) (top - originY));
                }
            }
        }
    }

    private synchronized void store(Box block, Node[] planes, QuadtreeBuilder[] next) {
        for (int bit = 0; bit < planes.length; bit++) {
            next[bit].addNode(block.x(), block.y(), planes[bit]);
        }
    }
}
