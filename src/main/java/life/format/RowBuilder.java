package life.format;

import java.io.IOException;
import life.core.error.CoordinateLimitException;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;
import life.io.FileFailures;

/** A pen that lays cells down from left to right and row by row, as every format but Macrocell lists them. */
final class RowBuilder {

    private final QuadtreeBuilder builder = new QuadtreeBuilder();
    private long left;
    private long x;
    private long y;
    private long population;

    /** The row of a leaf that the pen is in. The builder is given it when the pen leaves it. */
    private long bits;

    /** Starts a block of rows with this top-left corner. */
    void moveTo(long left, long top) {
        flush();
        this.left = left;
        x = left;
        y = top;
    }

    /** Goes to the start of a later row. */
    void down(long rows) {
        moveTo(left, sum(y, rows));
    }

    void add(boolean alive, long count) throws IOException {
        if (count < Long.SIZE) {
            addBits(alive ? (1L << count) - 1 : 0, (int) count);
            return;
        }
        flush();
        long start = x;
        x = sum(x, count);
        if (alive) {
            FileFailures.stopIfCancelled();
            countLive(count);
            builder.addRun(start, y, count);
        }
    }

    /** Adds up to 64 cells, the lowest bit first. */
    void addBits(long cells, int count) throws PatternException {
        countLive(Long.bitCount(cells));
        int offset = (int) x & 63;
        bits |= cells << offset;
        if (offset + count >= Long.SIZE) {
            flush();
            bits = offset == 0 ? 0 : cells >>> (Long.SIZE - offset);
        }
        x = sum(x, count);
    }

    /** How far the pen is from the start of its row. */
    long column() {
        return x - left;
    }

    long row() {
        return y;
    }

    Quadtree build() {
        flush();
        return builder.build();
    }

    private void flush() {
        builder.addBits(x & ~63, y, bits);
        bits = 0;
    }

    private void countLive(long count) throws PatternException {
        if (count > Limits.LISTED_CELLS - population) {
            throw new PatternException("the pattern is past " + Limits.CELLS);
        }
        population += count;
    }

    private static long sum(long coordinate, long distance) {
        if (coordinate + distance < coordinate) {
            throw new CoordinateLimitException();
        }
        return coordinate + distance;
    }
}
