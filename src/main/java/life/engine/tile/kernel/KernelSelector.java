package life.engine.tile.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import life.core.Rule;

/**
 * Chooses between a rule's scalar and vector tile kernels. A run starts on the scalar kernel. If it is long enough, a
 * {@link VectorWarmUp} runs in the background, and the vector kernel takes over as soon as it is faster.
 */
public final class KernelSelector {

    private static final int RULES_KEPT = 32;

    /**
     * Warming up the vector kernel takes about as much processor time as stepping this many tiles with the scalar one.
     */
    private static final long TILES_WORTH_WARMING_UP = 1_000_000;

    /** By this many tile steps the scalar kernel is compiled, and a board that dies at once has done so. */
    private static final long TILES_BEFORE_WARM_UP = 30_000;

    /** All engines share the selectors, so that a new engine uses the code that the JIT has already compiled. */
    private static final Map<Rule, KernelSelector> SHARED = new ConcurrentHashMap<>();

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
        return SHARED.computeIfAbsent(rule, key -> new KernelSelector(key, VectorWarmUp.THREADS));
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
        long[] none = {};
        Runnable emptyCall = () -> vector.step(none, 0, 0, 0, none, none, none);
        if (VectorWarmUp.overtakes(sampleCall(vector), sampleCall(fastest), emptyCall)) {
            fastest = vector;
        }
    }

    private static Runnable sampleCall(TileKernel kernel) {
        long[] cells = new long[2 * TileKernel.LENGTH];
        long[] next = new long[TileKernel.LENGTH];
        long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
        return () -> kernel.step(cells, 0, 0, 0, cells, next, scratch);
    }
}
