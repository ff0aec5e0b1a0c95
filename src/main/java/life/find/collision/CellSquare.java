package life.find.collision;

import java.util.ArrayList;
import java.util.List;
import life.core.Board;
import life.engine.tile.kernel.RowKernel;
import life.engine.tile.kernel.RowKernelPair;

/** A square of 64 × 64 cells in which a collision runs. A row is one {@code long}, with the leftmost cell in bit 0. */
final class CellSquare {
    static final int SIZE = Long.SIZE;

    /** The outer rows or columns. Cells may enter them, but the square is not run any further then. */
    private static final long BORDER = 0xF00000000000000FL;

    /** The kernels read a row above and a row below the square, so row y is at y + 1. */
    private final long[] rows;

    CellSquare() {
        this(new long[SIZE + 2]);
    }

    private CellSquare(long[] rows) {
        this.rows = rows;
    }

    /** A copy with a glider added, which must lie in the square. */
    CellSquare with(FlyingGlider glider) {
        long[] more = rows.clone();
        for (int index = 0; index < FlyingGlider.SIZE; index++) {
            more[glider.y() + index + 1] |= glider.row(index);
        }
        return new CellSquare(more);
    }

    boolean overlaps(FlyingGlider glider) {
        for (int y = Math.max(0, glider.y()); y < Math.min(SIZE, glider.y() + FlyingGlider.SIZE); y++) {
            if ((rows[y + 1] & glider.row(y - glider.y())) != 0) {
                return true;
            }
        }
        return false;
    }

    /** The cells that share a neighbour with a live cell. */
    CellSquare surroundings() {
        long[] near = new long[SIZE + 2];
        for (int y = 1; y <= SIZE; y++) {
            for (int other = Math.max(1, y - 2); other <= Math.min(SIZE, y + 2); other++) {
                near[other] |= rows[y] | rows[y] << 1 | rows[y] << 2 | rows[y] >>> 1 | rows[y] >>> 2;
            }
        }
        return new CellSquare(near);
    }

    CellSquare next(RowKernelPair kernels) {
        long[] next = new long[SIZE + 2];
        kernels.toOdd().step(rows, next, 1, -1L, new long[RowKernel.CHANGES_LENGTH]);
        return new CellSquare(next);
    }

    /**
     * Runs the square in place, two generations at a time. It stops early if it repeats or reaches the border. Only the
     * rows within two of a change are computed.
     */
    void run(int generations, RowKernelPair kernels) {
        long[] odd = new long[SIZE + 2];
        long[] changes = new long[RowKernel.CHANGES_LENGTH];
        long changed = usedRows();
        changes[RowKernel.COLUMNS] = usedColumns();
        for (int left = generations;
                left > 0 && changed != 0 && ((changed | changes[RowKernel.COLUMNS]) & BORDER) == 0;
                left -= 2) {
            long awake = changed | changed << 1 | changed << 2 | changed >>> 1 | changed >>> 2;
            kernels.toOdd().step(rows, odd, 1, awake, changes);
            changed = kernels.toEven().step(odd, rows, 1, awake, changes);
        }
    }

    boolean reachesBorder() {
        return ((usedRows() | usedColumns()) & BORDER) != 0;
    }

    /** A bit for each row that has a live cell. */
    long usedRows() {
        long used = 0;
        for (int y = 0; y < SIZE; y++) {
            used |= rows[y + 1] == 0 ? 0 : 1L << y;
        }
        return used;
    }

    long usedColumns() {
        long used = 0;
        for (long row : rows) {
            used |= row;
        }
        return used;
    }

    /** The rows from the first live one to the last, moved as far left as they go. Equal shapes give equal lists. */
    List<Long> shape() {
        long used = usedRows();
        int left = Long.numberOfTrailingZeros(usedColumns());
        List<Long> shape = new ArrayList<>();
        for (int y = Long.numberOfTrailingZeros(used); y < SIZE - Long.numberOfLeadingZeros(used); y++) {
            shape.add(rows[y + 1] >>> left);
        }
        return shape;
    }

    /** The {@link #shape} of a board, which must be no larger than a square. */
    static List<Long> shapeOf(Board board) {
        CellSquare square = new CellSquare();
        board.atOrigin().forEachCell((x, y) -> square.rows[(int) y + 1] |= 1L << x);
        return square.shape();
    }
}
