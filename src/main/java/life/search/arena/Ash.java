package life.search.arena;

import static life.engine.tile.kernel.RowKernel.OWN_CELLS;
import static life.search.arena.ArenaLayout.TILE_HEIGHT;

import java.util.List;
import life.analysis.Classification;
import life.concurrent.CancellationToken;
import life.core.Box;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a run has settled, and lists its objects.
 *
 * <p>A run has settled if its arena returns to the same cells, and the removed ships are clear of it in every phase. The
 * cells that are alive in any phase form its <i>envelope</i>. Two clusters of the envelope never share a neighbour, so
 * each repeats on its own, and its objects can be looked up by its bitmap.
 *
 * <p>Clusters have many more shapes than their islands do. So if the period is 2, the islands are looked up first. That
 * is enough unless one of them behaves differently alone, as each half of an aircraft carrier does.
 */
final class Ash {

    private final ClusterCache cache;
    private final Arena scratch;
    private final CancellationToken token;
    private final Cluster island = new Cluster(1);
    private final Cluster cluster = new Cluster(2);
    private final Bitmap bitmap = new Bitmap();

    /** The cells that are alive in any phase, in the arena's layout. Listing the objects empties it again. */
    private final long[] envelope = new long[ArenaLayout.LENGTH];

    Ash(ClusterCache cache, Arena scratch, CancellationToken token) {
        this.cache = cache;
        this.scratch = scratch;
        this.token = token;
    }

    /** The least even period of a run's arena if the run has settled with one up to a limit, and otherwise 0. */
    int period(SoupRun run, int maxPeriod) {
        if (run.arena().isAsleep()) {
            return shipsAreClear(run, run.arena().bounds()) ? 2 : 0;
        }
        scratch.copy(run.arena());
        for (int period = 2; period <= maxPeriod; period += 2) {
            if (!shipsAreClear(run, scratch.bounds()) || scratch.advance(2) == 0) {
                return 0;
            }
            if (scratch.differences(run.arena(), 0) == 0) {
                return period;
            }
        }
        return 0;
    }

    /** Fills a list with the objects of a settled run. Returns false if a cluster is too large or could not be split. */
    boolean listObjects(SoupRun run, int period, List<Classification> objects) {
        boolean isComplete = (period == 2 && list(island, run.arena(), period, objects))
                || list(cluster, run.arena(), period, objects);
        for (Ship ship : run.ships()) {
            add(ship.objects(), objects);
        }
        return isComplete;
    }

    private boolean list(Cluster part, Arena arena, int period, List<Classification> objects) {
        objects.clear();
        RowSet used = traceEnvelope(arena, period);
        boolean isComplete = true;
        for (int i = 0; i < used.size(); i++) {
            int tile = used.tile(i);
            for (int index = tile * TILE_HEIGHT; index < (tile + 1) * TILE_HEIGHT; index++) {
                while (envelope[index] != 0) {
                    part.takeFrom(envelope, index, Long.lowestOneBit(envelope[index]), Integer.MAX_VALUE);
                    isComplete = isComplete
                            && part.copyTo(bitmap, arena.cells(0), arena.cells(1))
                            && add(lookUp(part, period), objects);
                }
            }
        }
        return isComplete;
    }

    private List<Classification> lookUp(Cluster part, int period) {
        return part == island ? cache.objectsInIsland(bitmap, token) : cache.objectsIn(bitmap, period, token);
    }

    private static boolean shipsAreClear(SoupRun run, @Nullable Box evenPhase) {
        return run.safeTime(evenPhase) >= 2;
    }

    /** Fills the envelope, and returns a set that lists all its tiles. */
    private RowSet traceEnvelope(Arena arena, int period) {
        if (arena.isAsleep()) {
            addToEnvelope(arena);
            return arena.usedTiles();
        }
        scratch.copy(arena);
        for (int generation = 0; generation < period; generation += 2) {
            scratch.advance(2);
            addToEnvelope(scratch);
        }
        return scratch.usedTiles();
    }

    private void addToEnvelope(Arena arena) {
        long[] even = arena.cells(0);
        long[] odd = arena.cells(1);
        for (int i = 0; i < arena.usedTiles().size(); i++) {
            int first = arena.usedTiles().tile(i) * TILE_HEIGHT;
            for (int index = first; index < first + TILE_HEIGHT; index++) {
                envelope[index] |= (even[index] | odd[index]) & OWN_CELLS;
            }
        }
    }

    /** Adds the found objects, and returns whether there were any. Unlike {@link List#addAll}, it allocates nothing. */
    private static boolean add(List<Classification> found, List<Classification> objects) {
        for (int i = 0; i < found.size(); i++) {
            objects.add(found.get(i));
        }
        return !found.isEmpty();
    }
}
