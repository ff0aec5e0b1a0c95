package life.engine;

import java.math.BigInteger;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import org.jspecify.annotations.Nullable;

/**
 * Runs another engine until the board repeats, in place or as a spaceship, and then skips whole periods.
 *
 * <p>It uses Brent's cycle detection on generations that are a stride apart: each such board is compared with an anchor,
 * which is moved forward at doubling distances. Populations are compared first, so few of the boards are built.
 * The search continues across calls that start from the last result.
 */
final class CycleSkippingEngine implements Engine {

    private static final Point IN_PLACE = new Point(0, 0);

    private final Engine engine;
    private final long stride;
    private @Nullable Search search;

    /** A longer stride spends less on comparing, but finds a period only as a common multiple of itself and the stride. */
    CycleSkippingEngine(Engine engine, long stride) {
        this.engine = engine;
        this.stride = stride;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        long target = start.generationAfter(generations);
        long interval = watcher.sampleInterval();
        if (interval > 0 && interval <= stride) {
            return engine.advance(start, generations, watcher); // No period fits between two samples.
        }
        if (search == null || !Stepper.continuesFrom(start, search.now)) {
            search = new Search(start);
        }
        Search run = search;
        Watcher unsampled = new Unsampled(watcher);
        Stepper stepper =
                (generation, limit) -> run.advanceAtMost(limit, unsampled).generation() - generation;
        Stepper.run(
                start.generation(),
                target,
                watcher,
                stepper,
                () -> run.now.board().living().population());
        return run.now;
    }

    /**
     * How far an earlier board must be moved to give a later one, if it can be. On a triangular grid, a move by an odd
     * number of cells turns every cell upside down, so such a move does not count; twice the period gives an even one.
     */
    private static Optional<Point> offsetOf(Board later, Board earlier) {
        if (later.populationAsLong() != earlier.populationAsLong()) {
            return Optional.empty();
        }
        if (later.isEmpty() || !later.edges().isInfinite()) {
            return later.equals(earlier) ? Optional.of(IN_PLACE) : Optional.empty();
        }
        Box from = earlier.bounds().orElseThrow();
        Box to = later.bounds().orElseThrow();
        Point offset = new Point(to.x() - from.x(), to.y() - from.y());
        boolean repeats = (offset.x() + offset.y()) % 2 == 0
                && to.width() == from.width()
                && to.height() == from.height()
                && later.equals(moved(earlier, offset, 1));
        return repeats ? Optional.of(offset) : Optional.empty();
    }

    private static Board moved(Board board, Point offset, long times) {
        if (offset.equals(IN_PLACE) || times == 0) {
            return board; // An engine continues a run only from the very board that it gave.
        }
        if (Math.max(Math.abs(offset.x()), Math.abs(offset.y())) > Long.MAX_VALUE / times) {
            throw new CoordinateLimitException();
        }
        return board.translated(offset.x() * times, offset.y() * times);
    }

    /** The state of Brent's algorithm for one run. */
    private final class Search {

        private Moment now;
        private Moment anchor;
        private long anchorDistance = stride;

        /** A multiple of the board's period, or 0 while none is known. */
        private long period;

        /** How far the board moves in that time. */
        private Point displacement = IN_PLACE;

        Search(Moment start) {
            this.now = start;
            this.anchor = start;
        }

        Moment advanceAtMost(long generations, Watcher watcher) {
            if (period > 0) {
                long rest = generations % period;
                Board skipped = moved(now.board(), displacement, generations / period);
                now = engine.advance(new Moment(skipped, now.generation() + generations - rest), rest, watcher);
            } else {
                long distance = now.generation() - anchor.generation();
                long end = distance % stride == 0 ? anchorDistance : distance - distance % stride + stride;
                Watcher untilMatch =
                        new PopulationMatch(watcher, anchor.board().living().population());
                now = engine.advance(now, Math.min(generations, end - distance), untilMatch);
                compareWithAnchor();
            }
            return now;
        }

        private void compareWithAnchor() {
            long distance = now.generation() - anchor.generation();
            Optional<Point> offset = distance % stride == 0 ? offsetOf(now.board(), anchor.board()) : Optional.empty();
            if (offset.isPresent()) {
                period = distance;
                displacement = offset.get();
            } else if (distance == anchorDistance) {
                anchor = now;
                anchorDistance *= 2;
            }
        }
    }

    /** Ends an advance at the first multiple of the stride at which the board has some population. */
    private final class PopulationMatch implements Watcher {

        private final Watcher watcher;
        private final BigInteger wanted;
        private boolean isFound;

        PopulationMatch(Watcher watcher, BigInteger wanted) {
            this.watcher = watcher;
            this.wanted = wanted;
        }

        @Override
        public boolean isCancelled() {
            return isFound || watcher.isCancelled();
        }

        @Override
        public void reached(long generation) {
            watcher.reached(generation);
        }

        @Override
        public long sampleInterval() {
            return stride;
        }

        @Override
        public void sampled(long generation, BigInteger population) {
            isFound |= population.equals(wanted);
        }
    }

    /** Passes on cancellation and progress, but asks for no samples. */
    private record Unsampled(Watcher watcher) implements Watcher {

        @Override
        public boolean isCancelled() {
            return watcher.isCancelled();
        }

        @Override
        public void reached(long generation) {
            watcher.reached(generation);
        }
    }
}
