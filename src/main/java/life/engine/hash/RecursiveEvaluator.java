package life.engine.hash;

import static life.engine.hash.PackedPair.between;
import static life.engine.hash.PackedPair.east;
import static life.engine.hash.PackedPair.west;

import java.util.Arrays;

/**
 * HashLife's recursive case. A node is covered by nine overlapping squares of half its side, three by three. Their nine
 * results are joined into four overlapping squares, which are halfway through the time. The results of those four are
 * the quarters of the node's result. For a shorter step, the first half takes the nine centres with no time passing.
 */
final class RecursiveEvaluator extends LevelEvaluator {

    /** For each node of the batch, the results of its nine parts, and later of its four. Negative while pending. */
    private final int[] inner = new int[9 * BATCH];

    private final int[] corners = new int[4 * BATCH];
    private final LevelEvaluator below;
    private final BranchTable children;
    private final LookupBatch parts;
    private final Safepoint safepoint;

    RecursiveEvaluator(LevelEvaluator below, LookupBatch parts, Safepoint safepoint) {
        super(below.level + 1);
        this.below = below;
        this.children = below.nodes;
        this.parts = parts;
        this.safepoint = safepoint;
    }

    @Override
    void evaluate(Step step, int[] centres) {
        // A loop keeps one recursive call site instead of two, which halves what the JIT inlines and compiles.
        for (int half = 0; half < 2; half++) {
            if (half == 0) {
                splitIntoNine(isShort(step));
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

    /** Lists the nine parts. The four corner parts are the node's children, whose results need no look-up. */
    private void splitIntoNine(boolean isShort) {
        fetchCorners();
        parts.clear();
        for (int i = 0; i < 4 * batchSize; i++) {
            int result = isShort ? BranchTable.UNKNOWN : children.result(corners[i]);
            inner[quarter(i, 2)] = result;
            parts.addIfNegative(result, children.north(corners[i]), children.south(corners[i]), quarter(i, 2));
        }
        for (int i = 0; i < batchSize; i++) {
            addMiddleParts(corners[4 * i], corners[4 * i + 1], corners[4 * i + 2], corners[4 * i + 3], 9 * i);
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

    /** Lists the five parts between the corners, which are assembled from the grandchildren. */
    private void addMiddleParts(int nw, int ne, int sw, int se, int first) {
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

    /** Lists the four squares. Their results reuse {@link #inner}, overwriting only entries that have been read. */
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

    /**
     * Maps an index with four entries per node to its place in {@link #inner}, which has nine per node. A distance of 2
     * gives the corners of the three by three grid, and a distance of 1 gives its top-left two by two.
     */
    private static int quarter(int index, int distance) {
        return 9 * (index >> 2) + (3 * (index >> 1 & 1) + (index & 1)) * distance;
    }
}
