package life.engine.tile.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import life.core.Rule;

/** Gives a rule's scalar row kernels, and its vector ones once a {@link VectorWarmUp} has shown them to be faster. */
public final class RowKernelSelector {

    private static final long[] NONE = {};

    /** The last 21 rows: as many as are awake in a tile of a typical soup, and not a whole number of vectors. */
    private static final long SAMPLE_ROWS = -1L << 43;

    private final Rule rule;
    private final AtomicBoolean warmUpStarted = new AtomicBoolean(!TileKernel.hasVectors());
    private volatile RowKernelPair fastest;

    public RowKernelSelector(Rule rule) {
        this.rule = rule;
        this.fastest = RowKernelPair.scalar(rule);
    }

    public RowKernelPair fastest() {
        return fastest;
    }

    /** Starts the warm-up in the background, unless that has been done. It is worth it for a second of work or more. */
    public void warmUp() {
        if (!warmUpStarted.getAndSet(true)) {
            VectorWarmUp.THREADS.execute(this::warmUpVectorKernels);
        }
    }

    private void warmUpVectorKernels() {
        RowKernelPair vector = RowKernelPair.vector(rule);
        Runnable emptyCall = () -> {
            vector.toOdd().step(NONE, NONE, 0, 0, NONE);
            vector.toEven().step(NONE, NONE, 0, 0, NONE);
        };
        if (VectorWarmUp.overtakes(sampleCall(vector), sampleCall(fastest), emptyCall)) {
            fastest = vector;
        }
    }

    private static Runnable sampleCall(RowKernelPair kernels) {
        long[] even = new long[Long.SIZE + 2];
        long[] odd = new long[Long.SIZE + 2];
        long[] changes = new long[RowKernel.CHANGES_LENGTH];
        return () -> {
            kernels.toOdd().step(even, odd, 1, SAMPLE_ROWS, changes);
            kernels.toEven().step(odd, even, 1, SAMPLE_ROWS, changes);
        };
    }
}
