package life.search.arena;

import java.util.Arrays;
import life.core.BoardBuilder;
import life.core.Moment;
import life.core.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Up to 64 by 64 cells in two generations, an even one and an odd one. It is mutable so that a cache can be searched
 * without allocating; only a {@link #copy} may be stored as a key.
 */
final class Bitmap {

    /** Row y of the even generation is element 2y, and that of the odd generation follows it. */
    private final long[] rows;

    private int length;

    Bitmap() {
        this(new long[2 * Long.SIZE], 0);
    }

    private Bitmap(long[] rows, int length) {
        this.rows = rows;
        this.length = length;
    }

    Bitmap copy() {
        return new Bitmap(Arrays.copyOf(rows, length), length);
    }

    void clear() {
        Arrays.fill(rows, 0, length, 0);
        length = 0;
    }

    /** Adds the cell (x + i, y) to each generation in which bit i is set. Returns false if the cells do not fit. */
    boolean add(int x, int y, long even, long odd) {
        if (y >= Long.SIZE || x > Long.numberOfLeadingZeros(even | odd)) {
            return false;
        }
        rows[2 * y] |= even << x;
        rows[2 * y + 1] |= odd << x;
        length = Math.max(length, 2 * y + 2);
        return true;
    }

    /** Adds the even generation to an arena. */
    void addTo(Arena arena) {
        for (int y = 0; 2 * y < length; y++) {
            for (long left = rows[2 * y]; left != 0; left &= left - 1) {
                arena.add(Long.numberOfTrailingZeros(left), y);
            }
        }
    }

    /** Generation 0 or 1. */
    Moment toMoment(Rule rule, int generation) {
        BoardBuilder cells = new BoardBuilder();
        for (int y = 0; 2 * y < length; y++) {
            cells.addBits(0, y, rows[2 * y + generation]);
        }
        return new Moment(cells.build().withAutomaton(rule), generation);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bitmap bitmap && Arrays.equals(rows, 0, length, bitmap.rows, 0, bitmap.length);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (int i = 0; i < length; i++) {
            hash = (hash + rows[i]) * 0x9E3779B97F4A7C15L;
        }
        return Long.hashCode(hash);
    }
}
