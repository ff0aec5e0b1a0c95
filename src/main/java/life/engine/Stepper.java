package life.engine;

import java.math.BigInteger;
import java.util.function.Supplier;
import life.core.Moment;

/** One step of an engine, of a length that the engine chooses. Every engine repeats its step through {@link #run}. */
@FunctionalInterface
interface Stepper {

    /** Advances from a generation by at most {@code limit} generations. Returns how many, or 0 if it was cancelled. */
    long step(long generation, long limit);

    /**
     * Steps from one generation to another, and tells the watcher of each step and each sample.
     *
     * @param population gives the number of live cells after the latest step
     * @return the target or, if the watcher cancels, the generation that was reached
     */
    static long run(long origin, long target, Watcher watcher, Stepper stepper, Supplier<BigInteger> population) {
        long generation = origin;
        while (generation < target && !watcher.isCancelled()) {
            long toSample = toNextSample(generation - origin, watcher.sampleInterval());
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

    /** The generations until the next sample, when so many are done. Without sampling it is {@link Long#MAX_VALUE}. */
    static long toNextSample(long done, long sampleInterval) {
        return sampleInterval > 0 ? sampleInterval - done % sampleInterval : Long.MAX_VALUE;
    }

    /** Whether an advance starts from an earlier result. Boards are compared by identity, which costs nothing. */
    @SuppressWarnings("ReferenceEquality")
    static boolean continuesFrom(Moment start, Moment result) {
        return start.board() == result.board() && start.generation() == result.generation();
    }
}
