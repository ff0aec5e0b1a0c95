package life.format;

import life.core.Board;
import life.core.BoardBuilder;
import life.core.Edges;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import life.core.error.RefusalException;

/** Builds a board from cells that arrive left to right and row by row. It enforces the limit on live cells. */
final class RowBuilder {

    private static final long NO_COUNT = -1;

    private final BoardBuilder builder = new BoardBuilder();
    private long left;
    private long x;
    private long y;
    private long population;
    private boolean hasHigherStates;

    /** The digits so far of a run's count. A line break may fall anywhere inside a run. */
    private long runCount = NO_COUNT;

    /** Starts a block of rows with this top-left corner. */
    void moveTo(long left, long top) {
        this.left = left;
        x = left;
        y = top;
    }

    /** Goes to the start of a later row. */
    void moveDown(long rows) {
        moveTo(left, sum(y, rows));
    }

    /** Appends a digit to the count of the next run. */
    void addDigit(int digit) {
        if (runCount > Long.MAX_VALUE / 10) {
            throw new CoordinateLimitException();
        }
        runCount = sum(Math.max(runCount, 0) * 10, digit - '0');
    }

    boolean hasCount() {
        return runCount != NO_COUNT;
    }

    /** Returns the count of the next run, which is 1 if it has no digits, and clears it. */
    long takeCount() {
        long count = hasCount() ? runCount : 1;
        runCount = NO_COUNT;
        return count;
    }

    /** Adds one cell in this state, or a run of them if digits came before it. */
    void add(int state) {
        long count = takeCount();
        long start = x;
        x = sum(x, count);
        if (state != 0) {
            countLive(count);
            hasHigherStates |= state > 1;
            builder.addRun(start, y, count, state);
        }
    }

    /** Adds a live cell anywhere, and stays at the same place in the current row. */
    void addAt(Point cell) {
        builder.add(cell.x(), cell.y());
    }

    /** Adds up to 64 cells, the lowest bit first. */
    void addBits(long cells, int count) {
        countLive(Long.bitCount(cells));
        builder.addBits(x, y, cells);
        x = sum(x, count);
    }

    /** The number of cells added to the current row. */
    long column() {
        return x - left;
    }

    long row() {
        return y;
    }

    Board build() {
        return hasHigherStates ? builder.build(ParsedCells.ANY_STATES, Edges.INFINITE) : builder.build();
    }

    private void countLive(long count) {
        if (count > Limits.LISTED_CELLS - population) {
            throw new RefusalException("the pattern is past " + Limits.CELLS);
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
