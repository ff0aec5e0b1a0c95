package life.engine.tile.kernel;

import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import life.concurrent.DaemonExecutors;

/**
 * Gets a vector kernel compiled by the JIT, and times it against the scalar kernel.
 *
 * <p>Until the JIT has fully compiled it, vector code is a hundred times slower than scalar code, and on some machines
 * it stays so. Compiled, it is about five times faster. So work starts on the scalar kernel, while a background thread
 * runs this. Kernels do not branch on cells, so the calls may step empty tiles.
 */
final class VectorWarmUp {

    static final Executor THREADS = DaemonExecutors.pool("kernel warm-up");

    /**
     * JDK 17 inlines only methods that have run some hundreds of times, and a vector kernel needs everything inlined.
     */
    private static final int PROFILING_ROUNDS = 300;

    private static final int MAX_ROUNDS = 1000;
    private static final long ROUND_NANOS = 10_000;
    private static final long PAUSE_NANOS = 4_000_000;
    private static final int EMPTY_CALLS = 1500;

    private VectorWarmUp() {}

    /**
     * Returns true as soon as the vector call is the faster, or false after about four seconds.
     *
     * @param emptyCall a call of the vector kernel that returns at once. It raises the kernel's call count, so that the
     *     JIT compiles it. Real calls would first make the JIT compile the Vector API's slow fallback code, which delays
     *     the kernel.
     */
    static boolean overtakes(Runnable vectorCall, Runnable scalarCall, Runnable emptyCall) {
        for (int round = 0; round < PROFILING_ROUNDS; round++) {
            callsPerRound(vectorCall);
        }
        int scalarBest = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            scalarBest = Math.max(scalarBest, callsPerRound(scalarCall));
            if (callsPerRound(vectorCall) > scalarBest) {
                return true;
            }
            for (int i = 0; i < EMPTY_CALLS; i++) {
                emptyCall.run();
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        return false;
    }

    /** How many calls are made in 10 microseconds. */
    private static int callsPerRound(Runnable call) {
        int calls = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < ROUND_NANOS; calls++) {
            call.run();
        }
        return calls;
    }
}
