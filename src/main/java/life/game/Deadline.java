package life.game;

import life.concurrent.CancellationToken;

/**
 * Ends an advance at a generation that the engine reports after some time has passed. A step of HashLife is never cut
 * short. While steps are odd, it waits for an odd number of generations, so that blinkers blink. That is one more step
 * at most.
 */
final class Deadline implements RunMonitor {

    private final long firstGeneration;
    private final long deadline;
    private final CancellationToken token;
    private long lastGeneration;
    private boolean over;

    Deadline(long firstGeneration, double seconds, CancellationToken token) {
        this.firstGeneration = firstGeneration;
        this.lastGeneration = firstGeneration;
        this.deadline = System.nanoTime() + (long) (seconds * 1e9);
        this.token = token;
    }

    @Override
    public void reached(long generation) {
        boolean nextMayBeOdd = (generation - firstGeneration) % 2 == 0 && (generation - lastGeneration) % 2 != 0;
        over |= !nextMayBeOdd && System.nanoTime() - deadline > 0;
        lastGeneration = generation;
    }

    @Override
    public boolean isCancelled() {
        return over || token.isCancelled();
    }
}
