package life.ui.inspect;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import life.concurrent.CancellationToken;
import life.ui.common.BackgroundTask.Work;
import life.ui.play.Playback;

/** While the game plays, makes analysis sleep three times as long as it works, which leaves the processors to the game. */
final class Throttle {

    private static final long WORK_SLICE_NANOSECONDS = 10_000_000;
    private static final int SLEEP_PER_WORK = 3;

    private volatile boolean playing;

    /** Only the analysis's thread uses this. */
    private long workingSince;

    Throttle(Playback playback) {
        playback.runningProperty().subscribe(running -> playing = running);
    }

    /** Work that sleeps whenever the analysis polls its token, and once more at the end. */
    <T> Work<T> around(Function<CancellationToken, T> analysis) {
        return progress -> {
            workingSince = System.nanoTime();
            T result = analysis.apply(() -> {
                sleepIfWorkedFor(WORK_SLICE_NANOSECONDS);
                return Thread.currentThread().isInterrupted();
            });
            sleepIfWorkedFor(0);
            return result;
        };
    }

    /** One sleep lasts at most 300 ms. */
    private void sleepIfWorkedFor(long nanoseconds) {
        long worked = System.nanoTime() - workingSince;
        if (worked >= nanoseconds) {
            LockSupport.parkNanos(playing ? SLEEP_PER_WORK * Math.min(worked, 10 * WORK_SLICE_NANOSECONDS) : 0);
            workingSince = System.nanoTime();
        }
    }
}
