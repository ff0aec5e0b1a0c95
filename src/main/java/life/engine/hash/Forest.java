package life.engine.hash;

import java.util.ArrayList;
import java.util.List;
import life.core.Rule;

/** All the nodes that are known under one rule, level by level. Levels are added as they are asked for. */
final class Forest {

    private final Leaves leaves;
    private final List<Level> levels = new ArrayList<>();
    private final Squares squares = new Squares();
    private final Checkpoint checkpoint;
    private final Interruption interruption;

    Forest(Rule rule, Checkpoint checkpoint, Interruption interruption) {
        this.leaves = new Leaves(interruption);
        this.checkpoint = checkpoint;
        this.interruption = interruption;
        levels.add(new BaseLevel(leaves, new BaseCase(rule), interruption));
    }

    Leaves leaves() {
        return leaves;
    }

    Level level(int level) {
        while (top() < level) {
            levels.add(new UpperLevel(levels.get(levels.size() - 1), squares, checkpoint, interruption));
        }
        return levels.get(level - BaseLevel.LEVEL);
    }

    Branches branches(int level) {
        return level(level).nodes;
    }

    Table table(int level) {
        return level == Leaves.LEVEL ? leaves : branches(level);
    }

    /** The highest level so far. */
    int top() {
        return Leaves.LEVEL + levels.size();
    }

    /** The centre of a node as it is. */
    int centre(int level, int node) {
        int[] centre = new int[1];
        level(level).centre(ask(level, node, centre), centre);
        return centre[0];
    }

    /** The centre of a node after a leap. */
    int centreAfter(int level, int node, Leap leap) {
        int[] centre = new int[1];
        try {
            level(level).advance(ask(level, node, centre), centre, leap);
            return centre[0];
        } finally {
            levels.forEach(Level::abandon);
        }
    }

    /** The greatest number of nodes that one level has. */
    int largestTable() {
        int largest = leaves.size();
        for (Level level : levels) {
            largest = Math.max(largest, level.largestTable());
        }
        return largest;
    }

    long bytes() {
        long bytes = leaves.bytes();
        for (Level level : levels) {
            bytes += level.bytes();
        }
        return bytes;
    }

    private Squares ask(int level, int node, int[] answer) {
        squares.clear();
        squares.ask(branches(level).north(node), branches(level).south(node), answer, 0);
        return squares;
    }
}
