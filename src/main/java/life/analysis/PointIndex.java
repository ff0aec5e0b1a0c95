package life.analysis;

import java.util.Arrays;
import life.core.Point;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/** A set of places, numbered from 0 in the order of their adding, so that facts about them can be kept in arrays. */
final class PointIndex {

    static final int ABSENT = -1;

    private long[] xs;
    private long[] ys;
    private int size;

    /** An open hash table of each place's number plus one, never more than half full. */
    private int[] slots;

    PointIndex(int expected) {
        int capacity = Integer.highestOneBit(Math.max(expected, 4)) * 2;
        xs = new long[capacity];
        ys = new long[capacity];
        slots = new int[2 * capacity];
    }

    static PointIndex of(Quadtree cells) {
        PointIndex points = new PointIndex(cells.population().intValueExact());
        cells.forEachCell(points::add);
        return points;
    }

    /** The number of a place, which is added if it is new. */
    int add(long x, long y) {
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

    /** The number of a place, or {@link #ABSENT}. */
    int indexOf(long x, long y) {
        return slots[slotOf(x, y)] - 1;
    }

    int indexOf(Point point) {
        return indexOf(point.x(), point.y());
    }

    long x(int index) {
        return xs[index];
    }

    long y(int index) {
        return ys[index];
    }

    Point get(int index) {
        return new Point(xs[index], ys[index]);
    }

    int size() {
        return size;
    }

    boolean hasSamePoints(PointIndex other) {
        for (int i = 0; i < size; i++) {
            if (other.indexOf(xs[i], ys[i]) == ABSENT) {
                return false;
            }
        }
        return size == other.size;
    }

    Quadtree toTree() {
        QuadtreeBuilder tree = new QuadtreeBuilder();
        for (int i = 0; i < size; i++) {
            tree.add(xs[i], ys[i]);
        }
        return tree.build();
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
