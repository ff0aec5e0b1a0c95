package life.engine.hash;

import static life.engine.hash.PackedPair.between;
import static life.engine.hash.PackedPair.east;
import static life.engine.hash.PackedPair.west;

import java.util.Arrays;

/**
 * The recursion of HashLife. Nine overlapping squares of half a node's side cover it, three by three. Their results,
 * joined four by four, make four squares halfway through the time; and the results of those make up the node's own. A
 * shorter step takes the nine centres as they are, and spends all its time on the four.
 */
final class RecursiveEvaluator extends LevelEvaluator {

    /** For each node of the batch, the centres of its nine parts, and later of its four. Negative while awaited. */
    private final int[] inner = new int[9 * BATCH];

    private final int[] corners = new int[4 * BATCH];
    private final LevelEvaluator below;
    private final BranchTable children;
    private final LookupBatch parts;
    private final Safepoint safepoint;

    RecursiveEvaluator(LevelEvaluator below, LookupBatch parts, Safepoint safepoint, CancellationPoint cancellation) {
        super(below.level + 1, cancellation);
        this.below = below;
        this.children = below.nodes;
        this.parts = parts;
        this.safepoint = safepoint;
    }

    @Override
    void evaluate(Step step, int[] centres) {
        // With one call that recurses instead of two, the JIT has half as much to inline, and is done that much sooner.
        for (int half = 0; half < 2; half++) {
            if (half == 0) {
                cutIntoNine(isShort(step));
            } else {
                joinIntoFour();
            }
            if (half == 0 && isShort(step)) {
                below.centre(parts, inner);
            } else {
                below.advance(parts, inner, step);
            }
        }
        safepoint.pass(batchSize);
        joinIntoOne(centres);
    }

    @Override
    void centre(LookupBatch squares, int[] centres) {
        for (int i = 0; i < squares.size; i++) {
            long north = squares.norths[i];
            long south = squares.souths[i];
            squares.norths[i] = between(children.south(west(north)), children.south(east(north)));
            squares.souths[i] = between(children.north(west(south)), children.north(east(south)));
        }
        children.joinAll(squares, centres);
    }

    @Override
    void mark(MarkBitmap[] marks) {
        super.mark(marks);
        Arrays.stream(inner, 0, 9 * batchSize).filter(node -> node >= 0).forEach(marks[level - 2]::add);
    }

    @Override
    void renumber(MarkBitmap[] marks) {
        super.renumber(marks);
        marks[level - 2].renumber(inner, 9 * batchSize);
    }

    /** The corners are the node's children, whose results are mostly at hand. */
    private void cutIntoNine(boolean isShort) {
        fetchCorners();
        parts.clear();
        for (int i = 0; i < 4 * batchSize; i++) {
            int result = isShort ? BranchTable.UNKNOWN : children.result(corners[i]);
            inner[quarter(i, 2)] = result;
            parts.addIfNegative(result, children.north(corners[i]), children.south(corners[i]), quarter(i, 2));
        }
        for (int i = 0; i < batchSize; i++) {
            cutMiddles(corners[4 * i], corners[4 * i + 1], corners[4 * i + 2], corners[4 * i + 3], 9 * i);
        }
    }

    private void fetchCorners() {
        for (int i = 0; i < batchSize; i++) {
            long north = nodes.north(batch[i]);
            long south = nodes.south(batch[i]);
            corners[4 * i] = west(north);
            corners[4 * i + 1] = east(north);
            corners[4 * i + 2] = west(south);
            corners[4 * i + 3] = east(south);
        }
        children.prefetch(corners, 4 * batchSize);
    }

    /** The five parts between the corners are cut from the grandchildren: four rows of two pairs. */
    private void cutMiddles(int nw, int ne, int sw, int se, int first) {
        long middle0 = between(children.north(nw), children.north(ne));
        long west1 = children.south(nw);
        long east1 = children.south(ne);
        long west2 = children.north(sw);
        long east2 = children.north(se);
        long middle3 = between(children.south(sw), children.south(se));
        parts.ask(middle0, between(west1, east1), inner, first + 1);
        parts.ask(west1, west2, inner, first + 3);
        parts.ask(between(west1, east1), between(west2, east2), inner, first + 4);
        parts.ask(east1, east2, inner, first + 5);
        parts.ask(between(west2, east2), middle3, inner, first + 7);
    }

    /** The answers overwrite only centres that have been read. */
    private void joinIntoFour() {
        parts.clear();
        for (int i = 0; i < 4 * batchSize; i++) {
            int nw = quarter(i, 1);
            parts.ask(PackedPair.of(inner[nw], inner[nw + 1]), PackedPair.of(inner[nw + 3], inner[nw + 4]), inner, i);
        }
    }

    private void joinIntoOne(int[] centres) {
        parts.clear();
        for (int i = 0; i < batchSize; i++) {
            parts.ask(
                    PackedPair.of(inner[4 * i], inner[4 * i + 1]),
                    PackedPair.of(inner[4 * i + 2], inner[4 * i + 3]),
                    centres,
                    i);
        }
        children.joinAll(parts, centres);
    }

    /** Where among the nines a quarter starts, if each node of the batch has four that lie so far apart. */
    private static int quarter(int index, int distance) {
        return 9 * (index >> 2) + (3 * (index >> 1 & 1) + (index & 1)) * distance;
    }
}
