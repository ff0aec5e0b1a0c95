package life.engine;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.LargerThanLifeRule;
import life.core.tree.BitPlanes;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;
import life.engine.ltl.BlockStepper;

/** Runs Larger than Life rules, one generation at a time. It works on the board's own trees, so it has nothing to load. */
final class LargerThanLifeEngine implements Engine {

    /** The generations between two checks for a repeat. A check is cheap beside a step, and periods vary, so it is small. */
    private static final long COMPARISON_STRIDE = 4;

    private final long budget;

    /** The steppers for the last board: one for each state of its background. */
    private final Map<Boolean, BlockStepper> steppers = new HashMap<>();

    private Board lastEmptyBoard = Board.empty(Edges.INFINITE);

    /** An engine that takes at most about this many bytes. */
    LargerThanLifeEngine(long budget) {
        this.budget = budget;
    }

    static Engine skippingCycles(long budget) {
        return new CycleSkippingEngine(new LargerThanLifeEngine(budget), COMPARISON_STRIDE);
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        long target = start.generationAfter(generations);
        Board board = start.board();
        LargerThanLifeRule rule = (LargerThanLifeRule) board.automaton();
        if (!rule.equals(lastEmptyBoard.automaton()) || !board.edges().equals(lastEmptyBoard.edges())) {
            steppers.clear();
            lastEmptyBoard = board.cleared();
        }
        Quadtree[] planes = board.planes().toList(rule.states()).toArray(Quadtree[]::new);
        long reached = Stepper.run(
                start.generation(),
                target,
                watcher,
                (generation, limit) -> {
                    requireRoomFor(planes);
                    steppers.computeIfAbsent(
                                    rule.backgroundAt(generation),
                                    alive -> new BlockStepper(rule.against(alive), board.edges()))
                            .step(planes);
                    return 1;
                },
                () -> board.withPlanes(BitPlanes.of(List.of(planes))).population());
        return new Moment(board.withPlanes(BitPlanes.of(List.of(planes))), reached);
    }

    /** Checks that two generations fit in the budget, since a step holds both the old and the new one. */
    private void requireRoomFor(Quadtree[] planes) {
        double leaves = Arrays.stream(planes)
                .mapToDouble(plane -> (double) plane.root().leafCount())
                .sum();
        if (2 * leaves * Leaf.BYTES > budget) {
            throw new OutOfMemoryError("the pattern is too large for the Larger than Life engine");
        }
    }
}
