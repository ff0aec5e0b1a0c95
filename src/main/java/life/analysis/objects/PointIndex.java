package life.analysis.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Point;

/** A set of points, each with an index from 0 in order of insertion, so that data about them can be kept in arrays. */
public final class PointIndex {

    public static final int ABSENT = -1;

    private long[] xs;
    private long[] ys;
    private int size;

    /** An open-addressing hash table, at most half full. A slot holds an index plus one, or 0 if it is empty. */
    private int[] slots;

    public PointIndex(int expected) {
        int capacity = Integer.highestOneBit(Math.max(expected, 4)) * 2;
        xs = new long[capacity];
        ys = new long[capacity];
        slots = new int[2 * capacity];
    }

    public static PointIndex of(Board cells) {
        PointIndex points = new PointIndex(cells.population().intValueExact());
        cells.forEachCell(points::add);
        return points;
    }

    /** Adds a point if it is new, and returns its index. */
    public int add(long x, long y) {
        if (size == xs.length) {
            grow();
        }
        int slot = slotOf(x, y);
        if (slots[slot] == 0) {
            xs[size] = x;
            ys[size] = y;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    public int add(Point point) {
        return add(point.x(), point.y());
    }

    /** The index of a point, or {@link #ABSENT}. */
    public int indexOf(Point point) {
        return slots[slotOf(point.x(), point.y())] - 1;
    }

    public long x(int index) {
        return xs[index];
    }

    public long y(int index) {
        return ys[index];
    }

    public Point get(int index) {
        return new Point(xs[index], ys[index]);
    }

    public List<Point> toList() {
        List<Point> points = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            points.add(get(i));
        }
        return points;
    }

    public int size() {
        return size;
    }

    public boolean hasSamePoints(PointIndex other) {
        for (int i = 0; i < size; i++) {
            if (other.indexOf(get(i)) == ABSENT) {
                return false;
            }
        }
        return size == other.size;
    }

    /** The points as the live cells of an infinite board under Conway's rule. */
    public Board toBoard() {
        BoardBuilder board = new BoardBuilder();
        for (int i = 0; i < size; i++) {
            board.add(xs[i], ys[i]);
        }
        return board.build();
    }

    private int slotOf(long x, long y) {
        int mask = slots.length - 1;
        long hash = (x * 0x9E3779B97F4A7C15L + y) * 0xC2B2AE3D27D4EB4FL;
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && (xs[slots[slot] - 1] != x || ys[slots[slot] - 1] != y)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        xs = Arrays.copyOf(xs, 2 * size);
        ys = Arrays.copyOf(ys, 2 * size);
        slots = new int[4 * size];
        for (int i = 0; i < size; i++) {
            slots[slotOf(xs[i], ys[i])] = i + 1;
        }
    }
}
