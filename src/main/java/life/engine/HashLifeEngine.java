package life.engine;

import life.core.Board;
import life.core.Moment;
import life.core.Rule;
import life.core.error.RefusalException;
import life.core.tree.Node;
import life.engine.hash.HashLifeUniverse;
import org.jspecify.annotations.Nullable;

/** Runs HashLife in leaps of powers of two. It keeps the universe of its last result, with all that it has learnt. */
final class HashLifeEngine implements Engine {

    private static final long LARGE_BYTES = 32 << 20;

    private final long budget;
    private @Nullable HashLifeUniverse universe;
    private Rule rule = Rule.LIFE;
    private @Nullable Node lastResult;
    private StepSizeController leaps = new StepSizeController();

    /** An engine that may take a third of the heap. The rest is for boards, other engines and growing an index. */
    HashLifeEngine() {
        this(Runtime.getRuntime().maxMemory() / 3);
    }

    HashLifeEngine(long budget) {
        this.budget = budget;
    }

    static boolean canRun(Board board) {
        return board.edges().isInfinite();
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        if (!canRun(start.board())) {
            throw new RefusalException("HashLife needs the infinite plane, and cannot run the bounded grid "
                    + start.board().edges() + "; use the tile engine");
        }
        long target = Advances.target(start, generations);
        try {
            return generations == 0 ? start : run(universeFor(start.board().rule()), start, target, watcher);
        } catch (OutOfMemoryError e) {
            forget();
            throw e;
        }
    }

    /** The memory that the engine holds. */
    long bytes() {
        return universe == null ? 0 : universe.bytes();
    }

    void forgetIfLarge() {
        if (bytes() > LARGE_BYTES) {
            forget();
        }
    }

    private void forget() {
        universe = null;
        lastResult = null;
    }

    private HashLifeUniverse universeFor(Rule wanted) {
        if (universe == null || !rule.equals(wanted)) {
            forget();
            rule = wanted;
            universe = new HashLifeUniverse(wanted, budget);
        }
        return universe;
    }

    private Moment run(HashLifeUniverse cells, Moment start, long target, Watcher watcher) {
        boolean goesOn = start.board().tree().root() == lastResult;
        lastResult = null;
        if (!goesOn) {
            leaps = new StepSizeController();
            if (!cells.load(start.board().tree(), watcher::isCancelled)) {
                return start;
            }
        }
        long reached = leapTowards(target, cells, start.generation(), watcher);
        if (reached == target) {
            leaps.arrive();
        }
        Board end =
                reached == start.generation() ? start.board() : start.board().withTree(cells.cells());
        lastResult = end.tree().root();
        return new Moment(end, reached);
    }

    private long leapTowards(long target, HashLifeUniverse cells, long origin, Watcher watcher) {
        long interval = watcher.sampleInterval();
        long generation = origin;
        while (generation < target && !watcher.isCancelled()) {
            long toSample = Advances.toNextSample(generation - origin, interval);
            long leap = leaps.within(cells.needsSingleStep(generation) ? 1 : Math.min(toSample, target - generation));
            long began = System.nanoTime();
            if (!cells.step(generation, Long.numberOfTrailingZeros(leap), watcher::isCancelled)) {
                break;
            }
            leaps.leapt(leap, System.nanoTime() - began);
            generation += leap;
            if (leap == toSample) {
                watcher.sampled(generation, cells.population());
            }
            watcher.reached(generation);
        }
        return generation;
    }
}
