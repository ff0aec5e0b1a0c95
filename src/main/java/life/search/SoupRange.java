package life.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.error.RefusalException;
import life.text.Counts;

/** The soups from one number to another, both included. */
public record SoupRange(long first, long last) {

    /** The highest number of a soup. */
    public static final long MAX_NUMBER = 2_000_000_000_000_000_000L;

    public SoupRange {
        if (first < 0 || last < first || last > MAX_NUMBER) {
            throw new RefusalException(first + " to " + last + " is not a range of soups");
        }
    }

    /** The range of a search that runs until it is stopped. */
    public static SoupRange from(long first) {
        return new SoupRange(first, MAX_NUMBER);
    }

    public long size() {
        return last - first + 1;
    }

    Optional<SoupRange> intersection(SoupRange other) {
        return first > other.last || other.first > last
                ? Optional.empty()
                : Optional.of(new SoupRange(Math.max(first, other.first), Math.min(last, other.last)));
    }

    /** The parts of this range that are in none of the others, which must be in ascending order. */
    List<SoupRange> without(List<SoupRange> others) {
        List<SoupRange> parts = new ArrayList<>();
        long next = first;
        for (SoupRange other : others) {
            if (next < other.first && next <= last) {
                parts.add(new SoupRange(next, Math.min(last, other.first - 1)));
            }
            next = Math.max(next, other.last + 1);
        }
        if (next <= last) {
            parts.add(new SoupRange(next, last));
        }
        return parts;
    }

    /** The soups of two lists, as the fewest ranges, in ascending order. */
    static List<SoupRange> union(List<SoupRange> some, List<SoupRange> more) {
        List<SoupRange> union = new ArrayList<>();
        Stream.concat(some.stream(), more.stream())
                .sorted(Comparator.comparingLong(SoupRange::first))
                .forEachOrdered(range -> {
                    int end = union.size() - 1;
                    if (end >= 0 && range.first <= union.get(end).last + 1) {
                        union.set(end, new SoupRange(union.get(end).first, Math.max(union.get(end).last, range.last)));
                    } else {
                        union.add(range);
                    }
                });
        return union;
    }

    /** Text for the user, such as {@code 0 to 9,999}. */
    @Override
    public String toString() {
        return Counts.grouped(first) + (first == last ? "" : " to " + Counts.grouped(last));
    }
}
