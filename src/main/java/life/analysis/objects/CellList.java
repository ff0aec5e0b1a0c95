package life.analysis.objects;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;

/**
 * An immutable, non-empty list of cells in reading order, less than 2<sup>31</sup> across. It is much smaller than a {@link Board}, and
 * translating it takes constant time.
 */
public final class CellList extends AbstractList<Point> {

    private final Box box;

    /** Each cell's offset from the box's top-left corner, sorted: y in the high 32 bits and x in the low 32. */
    private final long[] offsets;

    private CellList(Box box, long[] offsets) {
        this.box = box;
        this.offsets = offsets;
    }

    public static CellList of(List<Point> cells) {
        long left = Long.MAX_VALUE;
        long top = Long.MAX_VALUE;
        long right = Long.MIN_VALUE;
        long bottom = Long.MIN_VALUE;
        for (Point cell : cells) {
            left = Math.min(left, cell.x());
            top = Math.min(top, cell.y());
            right = Math.max(right, cell.x());
            bottom = Math.max(bottom, cell.y());
        }
        long[] offsets = new long[cells.size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] =
                    (cells.get(i).y() - top) << Integer.SIZE | (cells.get(i).x() - left);
        }
        Arrays.sort(offsets);
        return new CellList(Box.spanning(new Point(left, top), new Point(right, bottom)), offsets);
    }

    /** The occupied cells of a board, which must {@linkplain #canHold fit}. */
    public static CellList of(Board board) {
        return of(board.occupiedCells().toList());
    }

    /** Whether a board's cells fit in a list: it has some, and they are close enough together. */
    public static boolean canHold(Board board) {
        return board.bounds()
                .filter(box -> Math.max(box.width(), box.height()) <= Edges.MAX_SIZE)
                .isPresent();
    }

    public Box box() {
        return box;
    }

    @Override
    public int size() {
        return offsets.length;
    }

    @Override
    public Point get(int index) {
        return new Point(box.x() + (int) offsets[index], box.y() + (offsets[index] >>> Integer.SIZE));
    }

    public CellList translated(long dx, long dy) {
        return new CellList(box.translated(dx, dy), offsets);
    }

    /** The same shape, with its top-left corner at the origin. */
    public CellList atOrigin() {
        return translated(-box.x(), -box.y());
    }

    public boolean hasShapeOf(CellList other) {
        return Arrays.equals(offsets, other.offsets);
    }

    /** Whether all the cells are alive on a board. */
    public boolean isOn(Board board) {
        return stream().allMatch(board::isAlive);
    }

    /** This shape, moved to each place at which all its cells are alive on a board. */
    public Stream<CellList> copiesOn(Board board) {
        Point first = get(0);
        return board.occupiedCells()
                .map(cell -> translated(cell.x() - first.x(), cell.y() - first.y()))
                .filter(copy -> copy.isOn(board));
    }

    /** The cells on an infinite board under Conway's rule. */
    public Board toBoard() {
        return toIndex().toBoard();
    }

    public PointIndex toIndex() {
        PointIndex places = new PointIndex(offsets.length);
        forEach(places::add);
        return places;
    }
}
