package life.engine.tile.kernel;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import life.concurrent.DaemonExecutors;

/**
 * A scalar kernel, which its vector form replaces once that has been timed to be faster.
 *
 * <p>Until the JIT has fully compiled it, vector code is a hundred times slower than scalar code, and on some machines
 * it stays so. Compiled, it is about five times faster. So work starts on the scalar kernel, while a background thread
 * warms up the vector one. Kernels do not branch on cells, so the timed calls may step empty tiles.
 */
public final class FastestKernel<K> {
    static final Executor THREADS = DaemonExecutors.pool("kernel warm-up");

    /** JDK 17 inlines only methods that have run some hundreds of times, and a vector kernel needs everything inlined. */
    private static final int PROFILING_ROUNDS = 300;

    private static final int MAX_ROUNDS = 1000;
    private static final long ROUND_NANOS = 10_000;
    private static final long PAUSE_NANOS = 4_000_000;
    private static final int EMPTY_CALLS = 1500;

    private final Supplier<K> vectorCompiler;
    private final Function<K, Runnable> sampleCall;
    private final Consumer<K> emptyCall;
    private final AtomicBoolean warmUpStarted = new AtomicBoolean(!TileKernel.hasVectors());
    private volatile K fastest;

    /**
     * @param sampleCall prepares a typical call of a kernel, to be timed
     * @param emptyCall calls a kernel with nothing to step. It raises the kernel's call count, so that the JIT compiles
     *     it. Real calls would first make the JIT compile the Vector API's slow fallback code, which delays the kernel.
     */
    FastestKernel(K scalar, Supplier<K> vectorCompiler, Function<K, Runnable> sampleCall, Consumer<K> emptyCall) {
        this.fastest = scalar;
        this.vectorCompiler = vectorCompiler;
        this.sampleCall = sampleCall;
        this.emptyCall = emptyCall;
    }

    public K get() {
        return fastest;
    }

    /** Starts the warm-up in the background, unless that has been done. It is worth it for a second of work or more. */
    public void warmUp() {
        warmUpOn(THREADS);
    }

    void warmUpOn(Executor background) {
        if (!warmUpStarted.getAndSet(true)) {
            background.execute(this::adoptVectorKernelIfFaster);
        }
    }

    /** Gives up after about four seconds. */
    private void adoptVectorKernelIfFaster() {
        K vector = vectorCompiler.get();
        Runnable vectorCall = sampleCall.apply(vector);
        Runnable scalarCall = sampleCall.apply(fastest);
        for (int round = 0; round < PROFILING_ROUNDS; round++) {
            callsPerRound(vectorCall);
        }
        int scalarBest = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            scalarBest = Math.max(scalarBest, callsPerRound(scalarCall));
            if (callsPerRound(vectorCall) > scalarBest) {
                fastest = vector;
                return;
            }
            for (int i = 0; i < EMPTY_CALLS; i++) {
                emptyCall.accept(vector);
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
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
