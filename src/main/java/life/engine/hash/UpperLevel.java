package life.engine.hash;

import static life.engine.hash.Branches.between;
import static life.engine.hash.Branches.east;
import static life.engine.hash.Branches.pair;
import static life.engine.hash.Branches.west;

/**
 * The recursion of HashLife. Nine overlapping squares of half a node's side cover it, three by three. Their futures,
 * joined four by four, make four squares halfway through the time; and the futures of those make up the node's own. A
 * shorter leap takes the nine centres as they are, and spends all its time on the four.
 */
final class UpperLevel extends Level {

    /** For each node of the batch the nine squares, and later the four. They are nodes of the level below. */
    private final int[] parts = new int[9 * BATCH];

    /** What became of the parts, two levels below. */
    private final int[] inner = new int[9 * BATCH];

    private final Level below;
    private final Branches children;
    private final Joins joins;
    private final Checkpoint checkpoint;

    UpperLevel(Level below, Joins joins, Checkpoint checkpoint, Interruption interruption) {
        super(below.level + 1, interruption);
        this.below = below;
        this.children = below.nodes;
        this.joins = joins;
        this.checkpoint = checkpoint;
    }

    @Override
    void learn(Leap leap, int[] centres) {
        checkpoint.pass(batchSize);
        cutIntoNine();
        if (isShort(leap)) {
            below.centre(parts, inner, 9 * batchSize);
        } else {
            below.advance(parts, inner, 9 * batchSize, leap);
        }
        joinIntoFour();
        below.advance(parts, inner, 4 * batchSize, leap);
        joinIntoOne(centres);
    }

    @Override
    void centre(int[] squares, int[] centres, int count) {
        joins.clear();
        for (int i = 0; i < count; i++) {
            long north = nodes.north(squares[i]);
            long south = nodes.south(squares[i]);
            joins.add(
                    between(children.south(west(north)), children.south(east(north))),
                    between(children.north(west(south)), children.north(east(south))),
                    i);
        }
        joins.make(children, centres);
    }

    @Override
    void visitFrame(FrameVisitor visitor) {
        super.visitFrame(visitor);
        visitor.visit(level - 1, parts, 9 * batchSize);
        visitor.visit(level - 2, inner, 9 * batchSize);
    }

    private void cutIntoNine() {
        for (int i = 0; i < batchSize; i++) {
            long north = nodes.north(batch[i]);
            long south = nodes.south(batch[i]);
            parts[4 * i] = west(north);
            parts[4 * i + 1] = east(north);
            parts[4 * i + 2] = west(south);
            parts[4 * i + 3] = east(south);
        }
        children.prefetch(parts, 4 * batchSize);
        joins.clear();
        for (int i = 0; i < batchSize; i++) {
            cutIntoNine(nodes.north(batch[i]), nodes.south(batch[i]), 9 * i);
        }
        joins.make(children, parts);
    }

    /** The corners are the children. The other five are cut from the grandchildren: four rows of two pairs. */
    private void cutIntoNine(long north, long south, int first) {
        parts[first] = west(north);
        parts[first + 2] = east(north);
        parts[first + 6] = west(south);
        parts[first + 8] = east(south);
        long west1 = children.south(west(north));
        long east1 = children.south(east(north));
        long west2 = children.north(west(south));
        long east2 = children.north(east(south));
        long middle0 = between(children.north(west(north)), children.north(east(north)));
        long middle3 = between(children.south(west(south)), children.south(east(south)));
        joins.add(middle0, between(west1, east1), first + 1);
        joins.add(west1, west2, first + 3);
        joins.add(between(west1, east1), between(west2, east2), first + 4);
        joins.add(east1, east2, first + 5);
        joins.add(between(west2, east2), middle3, first + 7);
    }

    private void joinIntoFour() {
        joins.clear();
        for (int i = 0; i < 4 * batchSize; i++) {
            int nw = 9 * (i >> 2) + 3 * (i >> 1 & 1) + (i & 1);
            joins.add(pair(inner[nw], inner[nw + 1]), pair(inner[nw + 3], inner[nw + 4]), i);
        }
        joins.make(children, parts);
    }

    private void joinIntoOne(int[] centres) {
        joins.clear();
        for (int i = 0; i < batchSize; i++) {
            joins.add(pair(inner[4 * i], inner[4 * i + 1]), pair(inner[4 * i + 2], inner[4 * i + 3]), i);
        }
        joins.make(children, centres);
    }
}
