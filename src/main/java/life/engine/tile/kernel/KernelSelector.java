package life.engine.tile.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import life.concurrent.DaemonExecutors;
import life.core.Rule;

/**
 * Chooses between a rule's scalar and vector kernels.
 *
 * <p>Until the JIT has fully compiled it, vector code is a hundred times slower than scalar code, and on some machines
 * it stays so. Compiled, it is about five times faster. So a run starts on the scalar kernel. If it is long enough, a
 * background thread warms up the vector kernel, times both, and switches as soon as the vector kernel is faster.
 */
public final class KernelSelector {

    private static final int RULES_KEPT = 32;

    /**
     * Warming up the vector kernel takes about as much processor time as stepping this many tiles with the scalar one.
     */
    private static final long TILES_WORTH_WARMING_UP = 1_000_000;

    /** By this many tile steps the scalar kernel is compiled, and a board that dies at once has done so. */
    private static final long TILES_BEFORE_WARM_UP = 30_000;

    /**
     * JDK 17 inlines only methods that have run some hundreds of times, and a vector kernel needs everything inlined.
     */
    private static final int PROFILING_ROUNDS = 300;

    private static final int MAX_ROUNDS = 1000;
    private static final long ROUND_NANOS = 10_000;
    private static final long PAUSE_NANOS = 4_000_000;
    private static final int EMPTY_CALLS = 1500;

    /** All engines share the selectors, so that a new engine uses the code that the JIT has already compiled. */
    private static final Map<Rule, KernelSelector> SHARED = new ConcurrentHashMap<>();

    private static final Executor THREADS = DaemonExecutors.pool("kernel warm-up");

    private final Rule rule;
    private final Executor background;
    private final AtomicLong tilesStepped = new AtomicLong();
    private final AtomicBoolean warmUpStarted = new AtomicBoolean(!TileKernel.hasVectors());
    private volatile TileKernel fastest;

    KernelSelector(Rule rule, Executor background) {
        this.background = background;
        this.rule = rule;
        this.fastest = TileKernel.scalar(rule);
    }

    /** The selector for a rule without B0. */
    public static KernelSelector of(Rule rule) {
        if (SHARED.size() >= RULES_KEPT && !SHARED.containsKey(rule)) {
            SHARED.clear();
        }
        return SHARED.computeIfAbsent(rule, key -> new KernelSelector(key, THREADS));
    }

    /** The kernel for one generation of this many tiles, in a run of that many generations. */
    public TileKernel fastestFor(int tiles, long generations) {
        if (!warmUpStarted.get()) {
            long stepped = tilesStepped.addAndGet(tiles);
            double work = Math.max((double) stepped, (double) tiles * generations);
            if (stepped >= TILES_BEFORE_WARM_UP && work >= TILES_WORTH_WARMING_UP && !warmUpStarted.getAndSet(true)) {
                background.execute(this::warmUpVectorKernel);
            }
        }
        return fastest;
    }

    private void warmUpVectorKernel() {
        TileKernel vector = TileKernel.vector(rule);
        for (int round = 0; round < PROFILING_ROUNDS; round++) {
            tilesPerRound(vector);
        }
        int scalarBest = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            scalarBest = Math.max(scalarBest, tilesPerRound(fastest));
            if (tilesPerRound(vector) > scalarBest) {
                fastest = vector;
                return;
            }
            callWithEmptyMask(vector);
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    /** How many tiles a kernel steps in 10 microseconds. Kernels do not branch on cells, so empty tiles will do. */
    private static int tilesPerRound(TileKernel kernel) {
        long[] cells = new long[2 * TileKernel.LENGTH];
        long[] next = new long[TileKernel.LENGTH];
        long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
        int tiles = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < ROUND_NANOS; tiles++) {
            kernel.step(cells, 0, 0, 0, cells, next, scratch);
        }
        return tiles;
    }

    /**
     * Raises the kernel's call count, so that the JIT compiles it. These calls return at once. Real calls would first
     * make the JIT compile the Vector API's slow fallback code, which delays the kernel.
     */
    private static void callWithEmptyMask(TileKernel kernel) {
        long[] none = {};
        for (int i = 0; i < EMPTY_CALLS; i++) {
            kernel.step(none, 0, 0, 0, none, none, none);
        }
    }
}
