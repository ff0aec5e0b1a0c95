package life.search.arena;

import life.concurrent.CancellationToken;
import life.core.Box;
import org.jspecify.annotations.Nullable;

/** Tells whether a cluster is a spaceship: from the cache, or else by running it alone. */
final class ShipRecogniser {

    /** A cluster of more {@linkplain Cluster pieces} than this is too large to be tested as a ship. */
    static final int MAX_PIECES = 64;

    private final ClusterCache cache;
    private final Arena scratch;
    private final CancellationToken token;

    /** A ship is looked up by a single phase, so these bitmaps hold the same cells in both their generations. */
    private final Bitmap first = new Bitmap();

    private final Bitmap later = new Bitmap();

    ShipRecogniser(ClusterCache cache, Arena scratch, CancellationToken token) {
        this.cache = cache;
        this.scratch = scratch;
        this.token = token;
    }

    /** The ship that a cluster is, or null. The answer does not depend on what is in the cache. */
    @Nullable
    Ship recognise(Cluster cluster, long[] cells, int maxPeriod) {
        if (!cluster.copyTo(first, cells, cells)) {
            return null;
        }
        Ship ship = cache.ship(first);
        if (ship == null) {
            int period = periodOfMotion(maxPeriod);
            ship = period == 0 ? null : cache.addShip(first, period, token);
        }
        return ship != null && ship.period() <= maxPeriod && !ship.objects().isEmpty() ? ship : null;
    }

    /** The least even number of generations after which the first bitmap appears in another place, or 0. */
    private int periodOfMotion(int maxPeriod) {
        scratch.clear();
        first.addTo(scratch);
        Box start = scratch.bounds();
        for (int period = 2; period <= maxPeriod && start != null; period += 2) {
            scratch.advance(2);
            Box box = scratch.bounds();
            if (box == null || scratch.isAsleep()) {
                return 0;
            }
            if (box.width() == start.width()
                    && box.height() == start.height()
                    && cellsIn(box).equals(first)) {
                return box.equals(start) ? 0 : period;
            }
        }
        return 0;
    }

    private Bitmap cellsIn(Box box) {
        later.clear();
        for (int y = 0; y < box.height(); y++) {
            for (int x = 0; x < box.width(); x++) {
                if (ArenaLayout.isAlive(scratch.cells(), box.x() + x, box.y() + y)) {
                    later.add(x, y, 1, 1);
                }
            }
        }
        return later;
    }
}
