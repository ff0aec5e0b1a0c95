package life.engine.ltl;

import java.util.Arrays;
import life.core.Box;
import life.core.tree.Leaf;

/**
 * A bit for each cell of a rectangle whose top-left cell is (left, top). It is stored in vertical <em>strips</em> of 64
 * columns: row y of strip s is {@code words[s * height + y]}, with the lowest bit leftmost.
 */
final class BlockPlane {

    long left;
    long top;
    int strips;
    int height;

    /** It is reused, so it may be longer than {@link #size}. */
    long[] words = {};

    static BlockPlane[] array(int length) {
        BlockPlane[] bitmaps = new BlockPlane[length];
        Arrays.setAll(bitmaps, i -> new BlockPlane());
        return bitmaps;
    }

    int size() {
        return strips * height;
    }

    /** Clears all bits, and moves to a rectangle whose width is rounded up to whole strips. */
    void reset(long x, long y, long width, long rows) {
        left = x;
        top = y;
        strips = (int) (width + Long.SIZE - 1) / Long.SIZE;
        height = (int) rows;
        if (words.length < size()) {
            words = new long[size() + size() / 4];
        } else {
            Arrays.fill(words, 0, size(), 0);
        }
    }

    void reset(Box box) {
        reset(box.x(), box.y(), box.width(), box.height());
    }

    void resetLike(BlockPlane other) {
        reset(other.left, other.top, (long) other.strips * Long.SIZE, other.height);
    }

    /** Sets the bits that are set in a nearby bitmap, once that is moved by (dx, dy). */
    void add(BlockPlane source, long dx, long dy) {
        int right = (int) (source.left + dx - left);
        int down = (int) (source.top + dy - top);
        int firstRow = Math.max(0, down);
        int rows = Math.min(height, down + source.height) - firstRow;
        long unwrapped = -1L << right; // The bits that stay in one strip when a word is rotated.
        for (int strip = Math.max(0, right >> 6); strip < strips; strip++) {
            int from = strip - (right >> 6);
            if (from > source.strips) {
                break;
            }
            int at = from * source.height + firstRow - down;
            if (from < source.strips) {
                addRows(source.words, at, strip * height + firstRow, rows, right, unwrapped);
            }
            if (from > 0 && unwrapped != -1L) {
                addRows(source.words, at - source.height, strip * height + firstRow, rows, right, ~unwrapped);
            }
        }
    }

    private void addRows(long[] source, int from, int to, int rows, int rotation, long mask) {
        long[] target = words;
        for (int y = 0; y < rows; y++) {
            target[to + y] |= Long.rotateLeft(source[from + y], rotation) & mask;
        }
    }

    /** The bits of a strip whose columns are those of a box. */
    long columnsIn(Box box, int strip) {
        long x = left + (long) strip * Long.SIZE;
        long first = Math.max(0, box.x() - x);
        long last = Math.min(Long.SIZE - 1, box.right() - x);
        return first > last ? 0 : Leaf.span((int) first, (int) last);
    }
}
