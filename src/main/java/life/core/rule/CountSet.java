package life.core.rule;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The neighbour counts at which a cell is born, or survives.
 *
 * @param intervals in order, and neither overlapping nor adjacent
 */
public record CountSet(List<Interval> intervals) {

    /** The counts from {@code first} to {@code last}, inclusive. */
    public record Interval(long first, long last) {}

    public CountSet {
        List<Interval> merged = new ArrayList<>();
        for (Interval next : intervals.stream()
                .sorted(Comparator.comparingLong(Interval::first))
                .toList()) {
            int end = merged.size() - 1;
            if (end >= 0 && next.first <= merged.get(end).last + 1) {
                merged.set(end, new Interval(merged.get(end).first, Math.max(next.last, merged.get(end).last)));
            } else if (next.first <= next.last) {
                merged.add(next);
            }
        }
        intervals = List.copyOf(merged);
    }

    public boolean contains(long count) {
        return intervals.stream().anyMatch(interval -> count >= interval.first && count <= interval.last);
    }

    /** The set that has {@code total - count} for each count in this one. */
    CountSet subtractedFrom(long total) {
        return new CountSet(intervals.stream()
                .map(interval -> new Interval(Math.max(0, total - interval.last), total - interval.first))
                .toList());
    }

    /** The counts from 0 to {@code total} that are not in this set. */
    CountSet complement(long total) {
        List<Interval> gaps = new ArrayList<>();
        long first = 0;
        for (Interval interval : intervals) {
            gaps.add(new Interval(first, interval.first - 1));
            first = interval.last + 1;
        }
        gaps.add(new Interval(first, total));
        return new CountSet(gaps);
    }

    /** A list such as {@code 4,6-9}. */
    @Override
    public String toString() {
        return intervals.stream()
                .map(interval -> interval.first + (interval.first == interval.last ? "" : "-" + interval.last))
                .collect(joining(","));
    }
}
