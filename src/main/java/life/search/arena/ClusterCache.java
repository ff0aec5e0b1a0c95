package life.search.arena;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.core.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * What is known about the clusters of one rule, by their bitmaps. The objects in a cluster come from {@link Analysis#census}, so
 * the search splits and names them just as {@code life census} does. All threads of a search share one cache. Each map
 * is emptied when it has 50,000 entries.
 */
final class ClusterCache {

    private static final int MAX_ENTRIES = 50_000;

    private final Rule rule;
    private final Map<Bitmap, List<Classification>> clusters = new ConcurrentHashMap<>();
    private final Map<Bitmap, List<Classification>> islands = new ConcurrentHashMap<>();
    private final Map<Bitmap, Ship> ships = new ConcurrentHashMap<>();

    ClusterCache(Rule rule) {
        this.rule = rule;
    }

    /** The objects in a cluster that repeats after a period, or none if the census cannot account for all its cells. */
    List<Classification> objectsIn(Bitmap cluster, int period, CancellationToken token) {
        List<Classification> known = clusters.get(cluster);
        return known != null ? known : store(clusters, cluster, count(cluster, period, token));
    }

    /** The objects in an island, or none unless it alternates between the bitmap's two generations when it is alone. */
    List<Classification> objectsInIsland(Bitmap island, CancellationToken token) {
        List<Classification> known = islands.get(island);
        return known != null ? known : store(islands, island, alternates(island) ? count(island, 2, token) : List.of());
    }

    /** The ship that has this bitmap, if it has been added. */
    @Nullable
    Ship ship(Bitmap cluster) {
        return ships.get(cluster);
    }

    /** Adds a cluster that has the same shape in another place after a period. */
    Ship addShip(Bitmap cluster, int period, CancellationToken token) {
        return store(ships, cluster, Ship.of(cluster.toMoment(rule, 0), period, count(cluster, period, token)));
    }

    private boolean alternates(Bitmap island) {
        Moment even = island.toMoment(rule, 0);
        Moment odd = island.toMoment(rule, 1);
        return even.next().board().hasSameCells(odd.board())
                && odd.next().board().hasSameCells(even.board());
    }

    private List<Classification> count(Bitmap cluster, int period, CancellationToken token) {
        return new Analysis()
                .withWatcher(token::isCancelled)
                .census(cluster.toMoment(rule, 0).board(), period)
                .codedObjects()
                .orElse(List.of());
    }

    private static <T> T store(Map<Bitmap, T> map, Bitmap cluster, T value) {
        if (map.size() >= MAX_ENTRIES) {
            map.clear();
        }
        map.put(cluster.copy(), value);
        return value;
    }
}
