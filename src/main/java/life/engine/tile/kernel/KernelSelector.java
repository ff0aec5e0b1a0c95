package life.engine.tile.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import life.core.Rule;

/**
 * The kernels of one rule, and which of them is the faster now.
 *
 * <p>Until the JIT has compiled it fully, vector code is a hundred times slower than scalar code, and on some machines
 * it stays so. Work therefore starts on the scalar kernel. If there is enough to repay the effort, a background
 * thread races the two, which also warms the vector kernel up, and puts that in charge if it ever wins.
 */
public final class KernelSelector {

    private static final int RULES_KEPT = 32;

    /** The scalar kernel steps about this many tiles with the processor time that warming the other up takes. */
    private static final long TILES_WORTH_A_RACE = 1_000_000;

    /** By then the scalar kernel is compiled, and a board that was going to settle at once has done so. */
    private static final long TILES_BEFORE_RACE = 30_000;

    /** JDK 17 inlines only what has run some hundreds of times, and a vector kernel is slow unless all is inlined. */
    private static final int PRACTICE_HEATS = 300;

    private static final int HEATS = 1000;
    private static final long HEAT_NANOS = 10_000;
    private static final long REST_NANOS = 4_000_000;
    private static final int IDLE_CALLS = 1500;

    /** Compiled code belongs to the process, so all engines share it, and a new engine is as warm as the last. */
    private static final Map<Rule, KernelSelector> SHARED = new ConcurrentHashMap<>();

    private final Rule rule;
    private final AtomicLong tilesStepped = new AtomicLong();
    private final AtomicBoolean raced = new AtomicBoolean(!TileKernel.hasVectors());
    private volatile TileKernel fastest;

    private KernelSelector(Rule rule) {
        this.rule = rule;
        this.fastest = TileKernel.scalar(rule);
    }

    /** The kernels of a rule without B0. */
    public static KernelSelector of(Rule rule) {
        if (SHARED.size() >= RULES_KEPT && !SHARED.containsKey(rule)) {
            SHARED.clear();
        }
        return SHARED.computeIfAbsent(rule, KernelSelector::new);
    }

    /** The kernel for one generation of this many tiles, in a run of that many generations. */
    public TileKernel fastestFor(int tiles, long generations) {
        if (!raced.get()) {
            long stepped = tilesStepped.addAndGet(tiles);
            double work = Math.max((double) stepped, (double) tiles * generations);
            if (stepped >= TILES_BEFORE_RACE && work >= TILES_WORTH_A_RACE && !raced.getAndSet(true)) {
                Thread thread = new Thread(this::race, "kernel race");
                thread.setDaemon(true);
                thread.start();
            }
        }
        return fastest;
    }

    private void race() {
        TileKernel vector = TileKernel.vector(rule);
        for (int heat = 0; heat < PRACTICE_HEATS; heat++) {
            tilesInHeat(vector);
        }
        int scalarBest = 0;
        for (int heat = 0; heat < HEATS; heat++) {
            scalarBest = Math.max(scalarBest, tilesInHeat(fastest));
            if (tilesInHeat(vector) > scalarBest) {
                fastest = vector;
                return;
            }
            callIdly(vector);
            LockSupport.parkNanos(REST_NANOS);
        }
    }

    /** No kernel branches on a cell, so empty tiles take as long as any. */
    private static int tilesInHeat(TileKernel kernel) {
        long[] cells = new long[2 * TileKernel.LENGTH];
        long[] next = new long[TileKernel.LENGTH];
        long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
        int tiles = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < HEAT_NANOS; tiles++) {
            kernel.step(cells, 0, 0, 0, cells, next, scratch);
        }
        return tiles;
    }

    /**
     * The JIT compiles what is called often. Calls that return at once count too, whereas real ones would have it
     * compile all of the Vector API's slow stand-ins first.
     */
    private static void callIdly(TileKernel kernel) {
        long[] none = {};
        for (int i = 0; i < IDLE_CALLS; i++) {
            kernel.step(none, 0, 0, 0, none, none, none);
        }
    }
}
