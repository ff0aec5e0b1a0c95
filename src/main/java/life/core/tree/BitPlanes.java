package life.core.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import life.core.Box;
import org.jspecify.annotations.Nullable;

/**
 * An immutable state for every cell of the plane. Plane i is the set of cells whose state has bit i set. Empty planes
 * at the end are left out, so cells that are all in state 1 take one tree, as if there were no other states.
 */
public final class BitPlanes {

    public static final BitPlanes EMPTY = of(Quadtree.EMPTY);

    private final List<Quadtree> planes;
    private final Quadtree occupied;

    private BitPlanes(List<Quadtree> planes, Quadtree occupied) {
        this.planes = planes;
        this.occupied = occupied;
    }

    /** These cells, in state 1. */
    public static BitPlanes of(Quadtree cells) {
        return new BitPlanes(List.of(cells), cells);
    }

    /** The planes for the bits from 0 to {@code count - 1}. There must be at least one. */
    public static BitPlanes of(int count, IntFunction<Quadtree> planeAt) {
        List<Quadtree> planes = new ArrayList<>(count);
        for (int bit = 0; bit < count; bit++) {
            planes.add(planeAt.apply(bit));
        }
        while (planes.size() > 1 && planes.get(planes.size() - 1).isEmpty()) {
            planes.remove(planes.size() - 1);
        }
        Quadtree occupied = planes.get(0);
        for (int bit = 1; bit < planes.size(); bit++) {
            occupied = occupied.union(planes.get(bit));
        }
        return new BitPlanes(List.copyOf(planes), occupied);
    }

    /** The planes from bit 0 up. There must be at least one. */
    public static BitPlanes of(List<Quadtree> planes) {
        return of(planes.size(), planes::get);
    }

    /** The number of planes that a state needs. */
    public static int bitsIn(int state) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(state);
    }

    /** The number of planes, which is at least 1. Every later plane is empty. */
    public int count() {
        return planes.size();
    }

    /** The planes from bit 0 up. */
    public List<Quadtree> toList() {
        return planes;
    }

    /** As many planes as an automaton with so many states needs, from bit 0 up. The last may be empty. */
    public List<Quadtree> toList(int states) {
        return IntStream.range(0, bitsIn(states - 1)).mapToObj(this::plane).toList();
    }

    public Quadtree plane(int bit) {
        return bit < planes.size() ? planes.get(bit) : Quadtree.EMPTY;
    }

    /** The cells whose state is not 0. */
    public Quadtree occupied() {
        return occupied;
    }

    public int stateAt(long x, long y) {
        int state = 0;
        for (int bit = 0; bit < planes.size(); bit++) {
            state |= planes.get(bit).contains(x, y) ? 1 << bit : 0;
        }
        return state;
    }

    /** The cells whose state is odd, all in state 1. */
    public BitPlanes oddStates() {
        return of(plane(0));
    }

    /** The cells of each state that occurs, except state 0. Each set is put in state 1, and then converted. */
    public <T> SortedMap<Integer, T> byState(Function<BitPlanes, T> convert) {
        SortedMap<Integer, T> found = new TreeMap<>();
        split(occupied, 0, 0, (state, cells) -> found.put(state, convert.apply(of(cells))));
        return found;
    }

    /** These cells, with all those in an area put in one state. */
    public BitPlanes withState(Quadtree area, int state) {
        return state == 0
                ? map(plane -> plane.minus(area))
                : under(of(bitsIn(state), bit -> (state >> bit & 1) != 0 ? area : Quadtree.EMPTY));
    }

    /** Only the cells inside a box. */
    public BitPlanes within(Box box) {
        boolean fits = occupied.bounds().map(box::contains).orElse(true);
        return fits ? this : map(plane -> plane.intersection(Quadtree.of(box)));
    }

    /** The cells whose state is at least this one, which must not be 0. */
    public Quadtree atLeast(int state) {
        // Binary comparison from the lowest bit up, starting from "equal so far".
        Quadtree cells = occupied;
        for (int bit = 0; bit < Math.max(count(), bitsIn(state)); bit++) {
            cells = (state >> bit & 1) != 0 ? cells.intersection(plane(bit)) : cells.union(plane(bit));
        }
        return cells;
    }

    /** Only the cells whose state is below this one, which must not be 0. */
    public BitPlanes below(int state) {
        Quadtree tooHigh = atLeast(state);
        return map(plane -> plane.minus(tooHigh));
    }

    /** Applies a change of shape, such as a crop or a reflection, to every plane. */
    public BitPlanes map(UnaryOperator<Quadtree> change) {
        return of(count(), bit -> change.apply(plane(bit)));
    }

    /** These cells, with the other's on top. */
    public BitPlanes under(BitPlanes other) {
        int count = Math.max(count(), other.count());
        return count == 1
                ? of(occupied.union(other.occupied))
                : of(count, bit -> plane(bit).minus(other.occupied).union(other.plane(bit)));
    }

    /** The cells that are occupied in just one of the two, with their states. */
    public BitPlanes xor(BitPlanes other) {
        Quadtree either = occupied.xor(other.occupied);
        return count() == 1 && other.count() == 1 ? of(either) : under(other).map(either::intersection);
    }

    /** A 64-bit hash of the cells, their positions and their states. */
    public long hash() {
        long hash = count() - 1L; // An empty plane hashes to 0, so the count must tell it from no plane.
        for (Quadtree plane : planes) {
            hash = hash * 0x9E3779B97F4A7C15L + plane.hash();
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BitPlanes cells && planes.equals(cells.planes);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash());
    }

    /** Sorts cells, whose states agree with {@code lowBits} below this bit, by their remaining bits. */
    private void split(Quadtree cells, int bit, int lowBits, BiConsumer<Integer, Quadtree> found) {
        if (cells.isEmpty()) {
            return;
        }
        if (bit == count()) {
            found.accept(lowBits, cells);
        } else {
            split(cells.minus(plane(bit)), bit + 1, lowBits, found);
            split(cells.intersection(plane(bit)), bit + 1, lowBits | 1 << bit, found);
        }
    }
}
