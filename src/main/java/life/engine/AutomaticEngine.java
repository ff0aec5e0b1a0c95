package life.engine;

import java.util.function.LongSupplier;
import life.core.Moment;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/**
 * Chooses between tiles and HashLife by racing them. The leader does the work; now and then the other is given a short
 * trial from the same moment, and takes the lead if it makes more generations a second. Each lost trial lengthens the
 * wait for the next, and with it the trial, so that an engine which needs a long run-up gets one in the end, while
 * trials never take more than a small share of the time.
 *
 * <p>The race goes on across calls for as long as each starts from the last result. Any other board starts a new one,
 * whose first leader is a guess.
 */
final class AutomaticEngine implements Engine {

    private static final long MILLISECOND = 1_000_000;
    private static final long FIRST_WAIT = 200 * MILLISECOND;

    /** A trial on a crowded board costs more and promises less, so the first is put off by each cell of a crowd. */
    private static final long WAIT_PER_CELL = 1000;

    private static final long CROWD = 2_000_000;

    /** Bounds on the wait and the trial, which grow only in a call that has itself lasted long. */
    private static final long LONG_WAIT = 500 * MILLISECOND;

    private static final long LONG_TRIAL = 12 * MILLISECOND;
    private static final int WAIT_PER_TRIAL = 20;

    /** A trial is lost clearly if it is this many times slower. */
    private static final int CLEARLY = 4;

    private final Engine tiles;
    private final Engine hashLife;
    private final Runnable trimHashLife;
    private final Engine bounded;
    private final LongSupplier clock;
    private boolean hashLifeLeads;
    private Progress lead = Progress.NONE;
    private long wait;
    private long waited;
    private @Nullable Node lastResult;

    AutomaticEngine(HashLifeEngine hashLife) {
        this(new TileEngine(), hashLife, hashLife::forgetIfLarge, System::nanoTime);
    }

    /** HashLife is trimmed when it has lost clearly, for chaos never comes again. The clock counts nanoseconds. */
    AutomaticEngine(Engine tiles, Engine hashLife, Runnable trimHashLife, LongSupplier clock) {
        this.tiles = tiles;
        this.hashLife = hashLife;
        this.trimHashLife = trimHashLife;
        this.bounded = new CycleSkippingEngine(tiles);
        this.clock = clock;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        if (!HashLifeEngine.canRun(start.board())) {
            return bounded.advance(start, generations, watcher);
        }
        Course course = new Course(start, generations, watcher, clock);
        Quadtree cells = start.board().tree();
        if (cells.root() != lastResult) {
            startRace(Coverage.favoursHashLife(cells, course.longestLeap()), cells);
        }
        lastResult = null;
        Moment now = start;
        while (course.goesOnFrom(now)) {
            now = waited < wait ? runLeader(course, now) : runTrial(course, now);
        }
        lastResult = now.board().tree().root();
        return now;
    }

    private void startRace(boolean withHashLife, Quadtree cells) {
        hashLifeLeads = withHashLife;
        lead = Progress.NONE;
        wait = Math.max(FIRST_WAIT, Math.min(CROWD, cells.root().population()) * WAIT_PER_CELL);
        waited = 0;
    }

    private Moment runLeader(Course course, Moment now) {
        try {
            Course.Turn turn = course.run(hashLifeLeads ? hashLife : tiles, now, wait - waited, 2 * wait - waited);
            lead = lead.plus(turn.progress());
            waited += turn.progress().nanos();
            return turn.end();
        } catch (OutOfMemoryError e) {
            if (hashLifeLeads) {
                throw e;
            }
            startRace(true, now.board().tree()); // What is too large for tiles may yet be regular.
            return now;
        }
    }

    private Moment runTrial(Course course, Moment now) {
        long nanos = Math.min(wait / WAIT_PER_TRIAL, Math.max(LONG_TRIAL, course.elapsed() / WAIT_PER_TRIAL));
        Course.Turn trial = challenge(course, now, nanos);
        boolean won = trial.progress().rate() > lead.rate();
        boolean lostClearly = CLEARLY * trial.progress().rate() < lead.rate();
        if (lostClearly && !hashLifeLeads) {
            trimHashLife.run();
        }
        hashLifeLeads ^= won;
        lead = won ? trial.progress() : lead.halved();
        wait = Math.min(lostClearly ? 4 * wait : 2 * wait, Math.max(LONG_WAIT, 4 * course.elapsed()));
        waited = 0;
        return course.after(now, trial.end(), won);
    }

    private Course.Turn challenge(Course course, Moment now, long nanos) {
        Course.Turn forfeit = new Course.Turn(now, Progress.NONE);
        if (hashLifeLeads && !Coverage.givesTilesAChance(now.board().tree(), lead, nanos)) {
            return forfeit;
        }
        try {
            return course.tryOut(hashLifeLeads ? tiles : hashLife, now, !hashLifeLeads, nanos);
        } catch (OutOfMemoryError | ArithmeticException e) {
            return forfeit; // If the fault lies before the target, the leader meets it too.
        }
    }
}
