package life.engine.tile.kernel;

import java.util.function.Supplier;
import life.core.Rule;

/**
 * The kernels for two generations of any rule, B0 included.
 *
 * @param toOdd steps an even generation, and does not compare
 * @param toEven steps an odd generation, writes only a tile's own cells, and compares them with what it overwrites
 */
public record RowKernelPair(RowKernel toOdd, RowKernel toEven) {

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
}
