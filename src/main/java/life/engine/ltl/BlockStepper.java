package life.engine.ltl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import life.concurrent.ParallelFor;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.automaton.LargerThanLifeRule;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/**
 * Computes the next generation's bit planes under a rule without B0. The plane is divided into square blocks, and those
 * within range of any cell are stepped in parallel.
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
        int wraps = edges.kind() == Edges.Kind.WRAP ? 1 : 0;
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
        List<Box> blocks = blocksInRange(planes);
        QuadtreeBuilder[] next =
                Stream.generate(QuadtreeBuilder::new).limit(planes.length).toArray(QuadtreeBuilder[]::new);
        loop.run(blocks.size(), Math.toIntExact(planes[0].root().leafCount()), (worker, from, to) -> {
            for (Box block : blocks.subList(from, to)) {
                count(planes, block, counters[worker]);
                store(block, new BlockAdvance(block, edges, rule.states(), counters[worker]).next(planes), next);
            }
        });
        Arrays.setAll(planes, bit -> next[bit].build());
    }

    private List<Box> blocksInRange(Quadtree[] planes) {
        Set<Box> occupied = new LinkedHashSet<>();
        for (Quadtree plane : planes) {
            plane.forEachLeaf((left, top, leaf) -> occupied.add(new Box(left & -side, top & -side, side, side)));
        }
        Set<Box> blocks = new LinkedHashSet<>();
        for (Box block : occupied) {
            for (Point shift : shifts) {
                inRange(block, shift).ifPresent(area -> addBlocksIn(area, blocks));
            }
        }
        return List.copyOf(blocks);
    }

    /** The part of the board that is within range of a block which has been shifted. */
    private Optional<Box> inRange(Box block, Point shift) {
        long range = rule.range();
        Box area = new Box(
                block.x() + shift.x() - range, block.y() + shift.y() - range, side + 2 * range, side + 2 * range);
        // The plane is not cut off at the coordinate limit, so that a cell beyond it is refused.
        return edges.isInfinite() ? Optional.of(area) : area.intersection(edges.box());
    }

    private void count(Quadtree[] planes, Box block, BlockCounter counter) {
        counter.clear();
        for (Point shift : shifts) {
            inRange(block, shift)
                    .ifPresent(area -> addCells(planes, area, block.x() + shift.x(), block.y() + shift.y(), counter));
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

    private void addBlocksIn(Box area, Set<Box> blocks) {
        for (long top = area.y() & -side; top <= area.bottom(); top += side) {
            for (long left = area.x() & -side; left <= area.right(); left += side) {
                blocks.add(new Box(left, top, side, side));
            }
        }
    }

    private synchronized void store(Box block, Node[] planes, QuadtreeBuilder[] next) {
        for (int bit = 0; bit < planes.length; bit++) {
            next[bit].addNode(block.x(), block.y(), planes[bit]);
        }
    }
}
