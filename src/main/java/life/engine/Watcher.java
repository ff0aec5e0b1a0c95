package life.engine;

import java.math.BigInteger;

/** Follows an advance and can end it early. It is called on the thread that called the engine. */
@FunctionalInterface
public interface Watcher {

    /** Lets every advance run to its end. */
    Watcher NONE = () -> false;

    /** Asked often, so it must be cheap. Once it says yes it must keep to that, and the advance ends soon. */
    boolean isCancelled();

    /** Told now and then which generation has been reached. */
    default void reached(long generation) {}

    /** The number of generations between calls of {@link #sampled}, counted from the start; 0 for no calls. */
    default long sampleInterval() {
        return 0;
    }

    /** Told the number of live cells after each {@link #sampleInterval()}. No board is built for it. */
    default void sampled(long generation, BigInteger population) {}
}
