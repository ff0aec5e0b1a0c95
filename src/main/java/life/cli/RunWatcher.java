package life.cli;

import java.math.BigInteger;
import life.engine.Watcher;
import life.text.Counts;

/**
 * Shows how far a run has got, and prints its population on the way.
 *
 * @param last the generation at which the run will end
 */
record RunWatcher(ProgressLine progress, long last, long sampleInterval, boolean json) implements Watcher {

    /** A watcher that shows progress only. */
    RunWatcher(ProgressLine progress, long last) {
        this(progress, last, 0, false);
    }

    @Override
    public boolean isCancelled() {
        return false;
    }

    @Override
    public void reached(long generation) {
        progress.tick(() -> "generation " + Counts.grouped(generation) + " of " + Counts.grouped(last));
    }

    /** Builds the JSON directly, because there may be millions of lines and two numbers need no escaping. */
    @Override
    public void sampled(long generation, BigInteger population) {
        String count =
                population.bitLength() < Long.SIZE ? Long.toString(population.longValue()) : population.toString();
        progress.println(
                json ? "{\"generation\":" + generation + ",\"population\":" + count + "}" : generation + "," + count);
        reached(generation);
    }
}
