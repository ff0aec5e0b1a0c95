package life.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.tree.BitPlanes;
import life.core.tree.Quadtree;
import life.engine.tile.Envelope;
import life.engine.tile.TileUniverse;

/**
 * A board that is proved to consist of independent oscillators and still lifes. It reaches any later generation by
 * running each part for that number modulo its period. HashLife is slow on such boards, because the whole board's
 * period, the least common multiple of the parts', is huge.
 *
 * <p>The proof runs the board for T generations and records its {@link Envelope}. Parts of the envelope that are more
 * than two cells apart have no neighbour in common, so they evolved independently. If each part returns to its starting
 * cells within those T generations, it stays within its envelope for ever, and so the parts never interact.
 */
final class Oscillators implements Engine {

    private static final long FIRST_TRIAL_LENGTH = 256;

    /** The work of setting up the tile engine for one part. */
    private static final double WORK_PER_LOAD = 10_000;

    private final Moment origin;
    private final Map<Long, Board> partsByPeriod;
    private final long budget;
    private Moment latest;

    private Oscillators(Moment origin, Map<Long, Board> partsByPeriod, long budget) {
        this.origin = origin;
        this.latest = origin;
        this.partsByPeriod = partsByPeriod;
        this.budget = budget;
    }

    /** Whether a proof can be attempted. An {@link Envelope} records only two states. */
    static boolean supports(Board board) {
        return board.automaton().states() == 2;
    }

    /** The board's oscillators, if a proof is found within about this much {@linkplain MeteredEngine work}. */
    static Optional<Oscillators> of(Moment start, double work, long budget, CancellationToken token) {
        long tiles = start.board().planes().occupied().root().leafCount();
        if (tiles > TileUniverse.tilesIn(budget) / 4
                || TileUniverse.workOfGeneration(tiles) * FIRST_TRIAL_LENGTH > work) {
            return Optional.empty();
        }
        try {
            return new Proof(start, work, budget, token).find().map(parts -> new Oscillators(start, parts, budget));
        } catch (OutOfMemoryError tooManyTiles) {
            return Optional.empty(); // The proof is optional, and all that it allocated is now garbage.
        }
    }

    /** The average work of reaching one generation. */
    double workPerJump() {
        double work = 0;
        for (Map.Entry<Long, Board> part : partsByPeriod.entrySet()) {
            long tiles = part.getValue().planes().occupied().root().leafCount();
            work += TileUniverse.workOfGeneration(tiles) * (100 + part.getKey() / 2.0);
        }
        return work * TileUniverse.workFactor(origin.board());
    }

    /** The start must be a moment of the run that these oscillators were found in, and no earlier than that. */
    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        long target = start.generationAfter(generations);
        latest = start;
        Stepper jump = (generation, limit) -> {
            latest = at(generation + limit, watcher::isCancelled).orElse(latest);
            return latest.generation() - generation;
        };
        Stepper.run(
                start.generation(), target, watcher, jump, () -> latest.board().population());
        return latest;
    }

    /** The board at a generation, unless the work is cancelled. */
    private Optional<Moment> at(long generation, CancellationToken token) {
        Board board = origin.board().cleared();
        for (Map.Entry<Long, Board> part : partsByPeriod.entrySet()) {
            long phase = (generation - origin.generation()) % part.getKey();
            Moment later = new TileEngine(budget).advance(origin.with(part.getValue()), phase, token::isCancelled);
            board = board.union(later.board());
        }
        return token.isCancelled() ? Optional.empty() : Optional.of(new Moment(board, generation));
    }

    /** One attempt at the proof, with T doubling until every part has a period or the work is used up. */
    private static final class Proof {

        private final Moment start;
        private final long budget;
        private final CancellationToken token;
        private final Map<Quadtree, Long> knownPeriods = new HashMap<>();
        private double workLeft;

        Proof(Moment start, double work, long budget, CancellationToken token) {
            this.start = start;
            this.workLeft = work;
            this.budget = budget;
            this.token = token;
        }

        Optional<Map<Long, Board>> find() {
            TileUniverse whole = loaded(start.board().planes().occupied());
            Envelope envelope = new Envelope();
            whole.addTo(envelope);
            long done = 0;
            for (long length = FIRST_TRIAL_LENGTH; ; length *= 2) {
                for (; done < length; done++) {
                    if (!step(whole)) {
                        return Optional.empty();
                    }
                    whole.addTo(envelope);
                }
                SortedMap<Long, Board> parts = partsByPeriod(envelope, length);
                if (!parts.containsKey(0L)) {
                    return Optional.of(parts);
                }
                // A board on which no separate oscillator has shown itself is probably one machine, and gets less work.
                if (parts.lastKey() <= 2) {
                    workLeft /= 4;
                }
            }
        }

        /** The parts whose period is not known are under the key 0. */
        private SortedMap<Long, Board> partsByPeriod(Envelope envelope, long longest) {
            SortedMap<Long, Board> parts = new TreeMap<>();
            for (Quadtree part : envelope.separate(start.board().planes().occupied())) {
                Long period = knownPeriods.computeIfAbsent(part, cells -> periodOf(cells, longest));
                parts.merge(period, start.board().withPlanes(BitPlanes.of(part)), Board::union);
                if (period == 0 && !mayGoOn()) {
                    break;
                }
            }
            knownPeriods.values().removeIf(period -> period == 0);
            return parts;
        }

        /** The generations after which the cells and the background return, or 0 if that is not found. */
        private long periodOf(Quadtree cells, long longest) {
            TileUniverse part = loaded(cells);
            for (long period = 1; period <= longest && step(part); period++) {
                if (part.isAsLoaded()) {
                    return period;
                }
            }
            return 0;
        }

        private TileUniverse loaded(Quadtree cells) {
            workLeft -= WORK_PER_LOAD;
            TileUniverse universe = new TileUniverse(start, budget);
            universe.load(BitPlanes.of(cells), CancellationToken.never());
            return universe;
        }

        /** Advances by one generation, and returns false if the attempt must end. */
        private boolean step(TileUniverse universe) {
            long before = universe.work();
            universe.advance(1);
            workLeft -= (double) Math.max(1, universe.work() - before);
            return mayGoOn();
        }

        private boolean mayGoOn() {
            return workLeft > 0 && !token.isCancelled();
        }
    }
}
