package life.game;

import life.concurrent.CancellationToken;

/**
 * Ends an advance at a generation that the engine reports after some time has passed. A step of HashLife is never cut
 * short. If reports come quickly, it waits up to 1 ms more for an odd number of generations, so that blinkers blink.
 */
final class Deadline implements RunMonitor {

    private static final long GRACE_NANOSECONDS = 1_000_000;

    private final long firstGeneration;
    private final long deadline;
    private final CancellationToken token;
    private long lastReport = System.nanoTime();
    private boolean over;

    Deadline(long firstGeneration, double seconds, CancellationToken token) {
        this.firstGeneration = firstGeneration;
        this.deadline = lastReport + (long) (seconds * 1e9);
        this.token = token;
    }

    @Override
    public void reached(long generation) {
        long now = System.nanoTime();
        long nextReport = now + (now - lastReport);
        boolean odd = (generation - firstGeneration) % 2 != 0;
        over |= now - deadline > 0 && (odd || nextReport - deadline > GRACE_NANOSECONDS);
        lastReport = now;
    }

    @Override
    public boolean isCancelled() {
        return over || token.isCancelled();
    }
}
