package life.engine.hash;

import java.util.ArrayList;
import java.util.List;
import life.engine.hash.leaf.BaseCase;

/** The node tables and evaluators of all levels, for one automaton. A level is created when it is first needed. */
final class NodeStore {

    private final LeafTable leaves;
    private final List<LevelEvaluator> levels = new ArrayList<>();
    private final LookupBatch squares = new LookupBatch();
    private final Safepoint safepoint;

    NodeStore(BaseCase baseCase, Safepoint safepoint) {
        this.leaves = new LeafTable(baseCase.format());
        this.safepoint = safepoint;
        levels.add(new BaseCaseEvaluator(leaves, baseCase, safepoint));
    }

    Safepoint safepoint() {
        return safepoint;
    }

    LeafTable leaves() {
        return leaves;
    }

    LevelEvaluator level(int level) {
        while (top() < level) {
            levels.add(new RecursiveEvaluator(levels.get(levels.size() - 1), squares, safepoint));
        }
        return levels.get(level - bottom() - 1);
    }

    BranchTable branches(int level) {
        return level(level).nodes;
    }

    NodeTable table(int level) {
        return level == bottom() ? leaves : branches(level);
    }

    /** The level of the leaves. */
    int bottom() {
        return leaves.level;
    }

    /** The highest level so far. */
    int top() {
        return bottom() + levels.size();
    }

    /** A node's central square, with no time passing. */
    int centre(int level, int node) {
        int[] centre = new int[1];
        level(level).centre(ask(level, node, centre), centre);
        return centre[0];
    }

    /** The centre of a node after a step. */
    int centreAfter(int level, int node, Step step) {
        int[] centre = new int[1];
        level(level).advance(ask(level, node, centre), centre, step);
        return centre[0];
    }

    /** Resets the evaluators after a step that was cancelled. */
    void abandon() {
        levels.forEach(LevelEvaluator::abandon);
    }

    /** The batch that all levels share, emptied. */
    LookupBatch emptyBatch() {
        squares.clear();
        return squares;
    }

    /** The greatest number of nodes that one level has. */
    int largestTable() {
        int largest = leaves.size();
        for (LevelEvaluator level : levels) {
            largest = Math.max(largest, level.largestTable());
        }
        return largest;
    }

    long bytes() {
        long bytes = leaves.bytes();
        for (LevelEvaluator level : levels) {
            bytes += level.bytes();
        }
        return bytes;
    }

    private LookupBatch ask(int level, int node, int[] answer) {
        emptyBatch().ask(branches(level).north(node), branches(level).south(node), answer, 0);
        return squares;
    }
}
