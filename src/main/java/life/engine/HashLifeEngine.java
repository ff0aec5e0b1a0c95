package life.engine;

import life.core.Board;
import life.core.Moment;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.engine.hash.HashLifeUniverse;
import org.jspecify.annotations.Nullable;

/** Runs HashLife in steps of powers of two. Its node tables, with their cached results, are kept between calls. */
final class HashLifeEngine implements MeteredEngine {

    /** The work of computing one node's result. */
    static final long WORK_PER_NODE = 350;

    private final long budget;
    private @Nullable HashLifeUniverse universe;
    private Automaton automaton = Rule.LIFE;
    private @Nullable Board lastResult;
    private StepSizeController steps = new StepSizeController();
    private long workOfDroppedUniverses;

    /** An engine whose tables take at most about this many bytes. */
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
        long target = start.generationAfter(generations);
        try {
            return generations == 0 ? start : run(universeFor(start.board().automaton()), start, target, watcher);
        } catch (OutOfMemoryError e) {
            dropCaches();
            throw e;
        }
    }

    @Override
    public long work() {
        return workOfDroppedUniverses + (universe == null ? 0 : universe.nodesEvaluated() * WORK_PER_NODE);
    }

    @Override
    public void dropCaches() {
        workOfDroppedUniverses = work();
        universe = null;
        lastResult = null;
    }

    /** The memory that the engine holds. */
    long bytes() {
        return universe == null ? 0 : universe.bytes();
    }

    private HashLifeUniverse universeFor(Automaton wanted) {
        if (universe == null || !automaton.equals(wanted)) {
            dropCaches();
            automaton = wanted;
            universe = new HashLifeUniverse(wanted, budget);
        }
        return universe;
    }

    @SuppressWarnings("ReferenceEquality") // Identity costs nothing, and an equal copy is merely loaded again.
    private Moment run(HashLifeUniverse cells, Moment start, long target, Watcher watcher) {
        boolean continues = start.board() == lastResult;
        lastResult = null;
        if (!continues) {
            steps = new StepSizeController();
            if (!cells.load(start.board(), watcher::isCancelled)) {
                return start;
            }
        }
        Stepper stepper = (generation, limit) -> step(cells, generation, limit, watcher);
        long reached = Stepper.run(start.generation(), target, watcher, stepper, cells::population);
        Board end = reached == start.generation() ? start.board() : cells.toBoard(start.board());
        Moment result = new Moment(end, reached);
        lastResult = result.board();
        return result;
    }

    private long step(HashLifeUniverse cells, long generation, long limit, Watcher watcher) {
        long step = steps.next(automaton.flashes() ? evenStretch(generation, limit) : limit);
        long workBefore = work();
        long done = cells.step(generation, Long.numberOfTrailingZeros(step), watcher::isCancelled);
        steps.record(done, (double) (work() - workBefore));
        return done;
    }

    /** Under a flashing background only a single step may start at an odd generation, so the others must be even. */
    private static long evenStretch(long generation, long remaining) {
        return generation % 2 != 0 || remaining == 1 ? 1 : remaining - remaining % 2;
    }
}
