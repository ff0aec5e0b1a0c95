package life.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import life.analysis.Classification;
import life.analysis.GrowingObject;
import life.search.SearchResult.Find;
import life.search.SearchResult.Lifespan;
import org.jspecify.annotations.Nullable;

/** A {@link SearchResult} that is being added up. The order of the additions makes no difference. Not thread-safe. */
final class Tally {

    private static final int SAMPLES = 3;
    private static final int LONGEST = 10;

    private static final Comparator<Find> COMMONEST_FIRST =
            Comparator.comparingLong(Find::count).reversed().thenComparing(Find::apgcode);
    private static final Comparator<Lifespan> LONGEST_FIRST =
            Comparator.comparingLong(Lifespan::settled).reversed().thenComparingLong(Lifespan::soup);

    private final Map<String, Counter> counters = new HashMap<>();
    private final TreeSet<Lifespan> longest = new TreeSet<>(LONGEST_FIRST);
    private final List<Long> unsettled = new ArrayList<>();
    private List<SoupRange> ranges = List.of();

    void add(SearchResult result) {
        ranges = SoupRange.union(ranges, result.ranges());
        for (Find find : result.objects()) {
            Counter counter = counterOf(find.apgcode(), find.name(), find.dx(), find.dy());
            counter.count += find.count();
            find.samples().forEach(counter::addSample);
        }
        result.longest().forEach(this::addLifespan);
        unsettled.addAll(result.unsettled());
    }

    void addRange(SoupRange range) {
        ranges = SoupRange.union(ranges, List.of(range));
    }

    void addObject(Classification object, long soup) {
        counterOf(Objects.requireNonNull(object.apgcode()), object.name(), object.dx(), object.dy())
                .addOne(soup);
    }

    void addObject(GrowingObject object, long soup) {
        counterOf(object.apgcode(), object.name(), 0, 0).addOne(soup);
    }

    void addLifespan(Lifespan lifespan) {
        longest.add(lifespan);
        if (longest.size() > LONGEST) {
            longest.pollLast();
        }
    }

    void addUnsettled(long soup) {
        unsettled.add(soup);
    }

    List<SoupRange> ranges() {
        return ranges;
    }

    /** A soup that settles before this generation cannot be among the longest. */
    long shortestListedLifespan() {
        return longest.size() < LONGEST ? 0 : longest.last().settled();
    }

    SearchResult toResult(SoupSeries series) {
        List<Find> finds = new ArrayList<>();
        counters.forEach((apgcode, counter) -> finds.add(
                new Find(apgcode, counter.name, counter.count, List.copyOf(counter.samples), counter.dx, counter.dy)));
        finds.sort(COMMONEST_FIRST);
        unsettled.sort(Comparator.naturalOrder());
        return new SearchResult(series, ranges, finds, List.copyOf(longest), unsettled);
    }

    private Counter counterOf(String apgcode, @Nullable String name, long dx, long dy) {
        Counter counter = counters.computeIfAbsent(apgcode, code -> new Counter());
        counter.dx = dx;
        counter.dy = dy;
        if (counter.name == null) {
            counter.name = name;
        }
        return counter;
    }

    private static final class Counter {

        final TreeSet<Long> samples = new TreeSet<>();

        @Nullable
        String name;

        long count;
        long dx;
        long dy;

        /** The highest sample, once there are enough. A soup with a higher number can then be skipped at once. */
        private long lastSample = Long.MAX_VALUE;

        void addOne(long soup) {
            count++;
            addSample(soup);
        }

        void addSample(long soup) {
            if (soup < lastSample && samples.add(soup) && samples.size() >= SAMPLES) {
                if (samples.size() > SAMPLES) {
                    samples.pollLast();
                }
                lastSample = samples.last();
            }
        }
    }
}
