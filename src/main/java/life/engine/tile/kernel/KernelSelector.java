package life.engine.tile.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import life.core.rule.Rule;

/** Gives a rule's {@linkplain FastestKernel fastest} tile kernel, and warms up the vector one if a run is long enough. */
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

    private final Executor background;
    private final AtomicLong tilesStepped = new AtomicLong();
    private final FastestKernel<TileKernel> fastest;
    private volatile boolean isWorthWarmingUp;

    KernelSelector(Rule rule, Executor background) {
        this.background = background;
        long[] none = {};
        this.fastest = new FastestKernel<>(
                TileKernel.scalar(rule),
                () -> TileKernel.vector(rule),
                KernelSelector::sampleCall,
                kernel -> kernel.step(none, 0, 0, 0, none, none, none));
    }

    /** The selector for a rule without B0. */
    public static KernelSelector of(Rule rule) {
        if (SHARED.size() >= RULES_KEPT && !SHARED.containsKey(rule)) {
            SHARED.clear();
        }
        return SHARED.computeIfAbsent(rule, key -> new KernelSelector(key, FastestKernel.THREADS));
    }

    /** The kernel for one generation of this many tiles, in a run of that many generations. */
    public TileKernel fastestFor(int tiles, long generations) {
        if (!isWorthWarmingUp) {
            long stepped = tilesStepped.addAndGet(tiles);
            double work = Math.max((double) stepped, (double) tiles * generations);
            if (stepped >= TILES_BEFORE_WARM_UP && work >= TILES_WORTH_WARMING_UP) {
                isWorthWarmingUp = true;
                fastest.warmUpOn(background);
            }
        }
        return fastest.get();
    }

    private static Runnable sampleCall(TileKernel kernel) {
        long[] cells = new long[2 * TileKernel.LENGTH];
        long[] next = new long[TileKernel.LENGTH];
        long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
        return () -> kernel.step(cells, 0, 0, 0, cells, next, scratch);
    }
}
