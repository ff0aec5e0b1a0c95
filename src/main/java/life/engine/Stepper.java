package life.engine;

import java.math.BigInteger;
import java.util.function.Supplier;

/** One step of an engine, of a length that the engine chooses. {@link #run} is the loop that every engine makes of it. */
@FunctionalInterface
interface Stepper {

    /** Advances from a generation by at most {@code limit} generations. Returns how many, or 0 if it was cancelled. */
    long step(long generation, long limit);

    /**
     * Steps from one generation to another, and tells the watcher of each step and each sample.
     *
     * @param population gives the living population after the latest step
     * @return the target or, if the watcher cancels, the generation that was reached
     */
    static long run(long origin, long target, Watcher watcher, Stepper stepper, Supplier<BigInteger> population) {
        long generation = origin;
        while (generation < target && !watcher.isCancelled()) {
            long toSample = Advances.toNextSample(generation - origin, watcher.sampleInterval());
            long step = stepper.step(generation, Math.min(toSample, target - generation));
            if (step == 0) {
                break;
            }
            generation += step;
            if (step == toSample) {
                watcher.sampled(generation, population.get());
            }
            watcher.reached(generation);
        }
        return generation;
    }
}
