package life.engine.hash;

import java.util.ArrayList;
import java.util.List;
import life.core.Rule;

/** All the nodes that are known under one rule, level by level. Levels are added as they are asked for. */
final class Forest {

    private final Leaves leaves;
    private final List<Level> levels = new ArrayList<>();
    private final Joins joins = new Joins();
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
            levels.add(new UpperLevel(levels.get(levels.size() - 1), joins, checkpoint, interruption));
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

    long bytes() {
        long bytes = leaves.bytes();
        for (Level level : levels) {
            bytes += level.bytes();
        }
        return bytes;
    }
}
