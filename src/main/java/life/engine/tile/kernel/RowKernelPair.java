package life.engine.tile.kernel;

import java.util.function.Supplier;
import life.core.rule.Rule;

/**
 * The kernels for two generations of any rule, B0 included.
 *
 * @param toOdd steps an even generation, and does not compare
 * @param toEven steps an odd generation, writes only a tile's own cells, and compares them with what it overwrites
 */
public record RowKernelPair(RowKernel toOdd, RowKernel toEven) {

    /** The last 21 rows: as many as are awake in a tile of a typical soup, and not a whole number of vectors. */
    private static final long SAMPLE_ROWS = -1L << 43;

    public static FastestKernel<RowKernelPair> fastest(Rule rule) {
        long[] none = {};
        return new FastestKernel<>(scalar(rule), () -> vector(rule), RowKernelPair::sampleCall, pair -> {
            pair.toOdd.step(none, none, 0, 0, none);
            pair.toEven.step(none, none, 0, 0, none);
        });
    }

    /** Kernels that take one row at a time. */
    public static RowKernelPair scalar(Rule rule) {
        return write(rule, ScalarEmitter::new);
    }

    /** Kernels that take a vector of rows at a time. They need {@link TileKernel#hasVectors()}. */
    public static RowKernelPair vector(Rule rule) {
        return write(rule, VectorEmitter::new);
    }

    private static RowKernelPair write(Rule rule, Supplier<Emitter> emitters) {
        return new RowKernelPair(
                RowKernelCompiler.write(rule.against(rule.backgroundAt(0)), emitters.get(), false),
                RowKernelCompiler.write(rule.against(rule.backgroundAt(1)), emitters.get(), true));
    }

    private Runnable sampleCall() {
        long[] even = new long[Long.SIZE + 2];
        long[] odd = new long[Long.SIZE + 2];
        long[] changes = new long[RowKernel.CHANGES_LENGTH];
        return () -> {
            toOdd.step(even, odd, 1, SAMPLE_ROWS, changes);
            toEven.step(odd, even, 1, SAMPLE_ROWS, changes);
        };
    }
}
