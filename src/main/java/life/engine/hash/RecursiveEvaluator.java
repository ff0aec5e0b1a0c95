package life.engine.hash;

import static life.engine.hash.PackedPair.between;
import static life.engine.hash.PackedPair.east;
import static life.engine.hash.PackedPair.west;

/**
 * HashLife's recursive case. A node is covered by nine overlapping squares of half its side, three by three. Their nine
 * results are joined into four overlapping squares, which are halfway through the time. The results of those four are
 * the quarters of the node's result. For a shorter step, the first half takes the nine centres with no time passing.
 */
final class RecursiveEvaluator extends LevelEvaluator {

    private final LevelEvaluator below;
    private final BranchTable children;

    /** The nine squares in reading order, and later the four. */
    private final int[] parts = new int[9];

    /** The result of each part. */
    private final int[] results = new int[9];

    RecursiveEvaluator(LevelEvaluator below, Safepoint safepoint, CancellationPoint cancellation) {
        super(below.level + 1, safepoint, cancellation);
        this.below = below;
        this.children = below.nodes;
    }

    @Override
    int evaluate(Step step) {
        splitIntoNine();
        if (isShort(step)) {
            takeCentres();
        } else {
            advanceParts(9, step);
        }
        joinIntoFour();
        advanceParts(4, step);
        return children.join(results[0], results[1], results[2], results[3]);
    }

    @Override
    int centre(long north, long south) {
        return children.join(
                between(children.south(west(north)), children.south(east(north))),
                between(children.north(west(south)), children.north(east(south))));
    }

    @Override
    void mark(MarkBitmap[] marks) {
        super.mark(marks);
        marks[level - 1].addAll(parts);
        marks[level - 2].addAll(results);
    }

    @Override
    void renumber(MarkBitmap[] marks) {
        super.renumber(marks);
        marks[level - 1].renumber(parts);
        marks[level - 2].renumber(results);
    }

    /** The corner parts are the node's children. The five between them are assembled from its grandchildren. */
    private void splitIntoNine() {
        int nw = west(nodes.north(current));
        int ne = east(nodes.north(current));
        int sw = west(nodes.south(current));
        int se = east(nodes.south(current));
        long middle0 = between(children.north(nw), children.north(ne));
        long west1 = children.south(nw);
        long east1 = children.south(ne);
        long west2 = children.north(sw);
        long east2 = children.north(se);
        long middle3 = between(children.south(sw), children.south(se));
        parts[0] = nw;
        parts[1] = children.join(middle0, between(west1, east1));
        parts[2] = ne;
        parts[3] = children.join(west1, west2);
        parts[4] = children.join(between(west1, east1), between(west2, east2));
        parts[5] = children.join(east1, east2);
        parts[6] = sw;
        parts[7] = children.join(between(west2, east2), middle3);
        parts[8] = se;
    }

    private void joinIntoFour() {
        parts[0] = children.join(results[0], results[1], results[3], results[4]);
        parts[1] = children.join(results[1], results[2], results[4], results[5]);
        parts[2] = children.join(results[3], results[4], results[6], results[7]);
        parts[3] = children.join(results[4], results[5], results[7], results[8]);
    }

    private void advanceParts(int count, Step step) {
        for (int i = 0; i < count; i++) {
            results[i] = below.result(parts[i], step);
        }
    }

    private void takeCentres() {
        for (int i = 0; i < parts.length; i++) {
            results[i] = below.centre(children.north(parts[i]), children.south(parts[i]));
        }
    }
}
