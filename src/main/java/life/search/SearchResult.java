package life.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import life.analysis.ObjectType;
import life.core.error.RefusalException;
import life.text.Speeds;
import org.jspecify.annotations.Nullable;

/**
 * What a search found in some soups. It depends on the series and the ranges alone.
 *
 * @param ranges the soups that were searched, in ascending order
 * @param objects the commonest first
 * @param longest the 10 soups that took longest to settle, the longest first
 * @param unsettled the soups that passed a limit and added no objects, in ascending order
 */
public record SearchResult(
        SoupSeries series, List<SoupRange> ranges, List<Find> objects, List<Lifespan> longest, List<Long> unsettled) {

    /** An object counts as rare if this many soups were searched without finding it. */
    private static final long SOUPS_BEFORE_RARE = 1000;

    private static final long SOUPS_TO_JUDGE_RULE = 10;

    /**
     * All the objects of one kind.
     *
     * @param apgcode for a pattern that grows for ever, its {@code yl} code
     * @param name null if it has no known name
     * @param samples the 3 lowest-numbered soups that have the object
     * @param dx how far a spaceship moves in a period, when it is turned so that {@code dx >= dy >= 0}; otherwise 0
     */
    public record Find(String apgcode, @Nullable String name, long count, List<Long> samples, long dx, long dy) {
        public Find {
            samples = List.copyOf(samples);
            long along = Math.max(Math.abs(dx), Math.abs(dy));
            dy = Math.min(Math.abs(dx), Math.abs(dy));
            dx = along;
        }

        public ObjectType type() {
            return ObjectType.of(apgcode);
        }

        /** A spaceship's speed and direction, such as "c/4 diagonal". */
        public Optional<String> speed() {
            return dx == 0 ? Optional.empty() : Optional.of(Speeds.of(ObjectType.numberIn(apgcode), dx, dy));
        }
    }

    /** A soup, and the generation at which it settles. */
    public record Lifespan(long soup, long settled) {}

    public SearchResult {
        ranges = List.copyOf(ranges);
        objects = List.copyOf(objects);
        longest = List.copyOf(longest);
        unsettled = List.copyOf(unsettled);
    }

    /** The result before any soup has been searched. */
    public static SearchResult empty(SoupSeries series) {
        return new SearchResult(series, List.of(), List.of(), List.of(), List.of());
    }

    /**
     * Adds up one or more results, each given with the name of its file.
     *
     * @throws RefusalException naming two files, if they have a soup in common or are of different series
     */
    public static SearchResult merge(List<Map.Entry<String, SearchResult>> files) {
        Tally total = new Tally();
        for (int i = 0; i < files.size(); i++) {
            Map.Entry<String, SearchResult> file = files.get(i);
            for (Map.Entry<String, SearchResult> earlier : files.subList(0, i)) {
                Optional<String> conflict = file.getValue().conflictWith(earlier.getValue());
                if (conflict.isPresent()) {
                    throw new RefusalException(
                            "cannot merge " + file.getKey() + " with " + earlier.getKey() + ": " + conflict.get());
                }
            }
            total.add(file.getValue());
        }
        return total.toResult(files.get(0).getValue().series);
    }

    private Optional<String> conflictWith(SearchResult other) {
        return series.differenceFrom(other.series)
                .map(difference -> "it has " + difference)
                .or(() -> ranges.stream()
                        .flatMap(range -> other.ranges.stream().flatMap(theirs -> range.intersection(theirs).stream()))
                        .findFirst()
                        .map(shared -> "their ranges overlap in " + describe(shared)));
    }

    /** What this result has and another lacks, such as {@code soups 0 to 99} or {@code the seed a, not b}. */
    Optional<String> partMissingFrom(SearchResult other) {
        return series.differenceFrom(other.series)
                .or(() -> ranges.stream()
                        .flatMap(range -> range.without(other.ranges).stream())
                        .findFirst()
                        .map(SearchResult::describe));
    }

    private static String describe(SoupRange range) {
        return (range.size() == 1 ? "soup " : "soups ") + range;
    }

    /** How many soups were searched. */
    public long soups() {
        return ranges.stream().mapToLong(SoupRange::size).sum();
    }

    /** Whether the rule seems to explode: at least 10 soups were searched, and 9 in 10 did not settle. */
    public boolean explodes() {
        return soups() >= SOUPS_TO_JUDGE_RULE && unsettled.size() >= 0.9 * soups();
    }

    /** The objects that are new since an earlier result of the same search, if that had at least 1,000 soups. */
    public List<Find> rareFindsSince(SearchResult earlier) {
        if (earlier.soups() < SOUPS_BEFORE_RARE) {
            return List.of();
        }
        Set<String> known = earlier.objects.stream().map(Find::apgcode).collect(Collectors.toSet());
        return objects.stream().filter(find -> !known.contains(find.apgcode())).toList();
    }
}
