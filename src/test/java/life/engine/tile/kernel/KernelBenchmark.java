package life.engine.tile.kernel;

import static life.engine.tile.kernel.TileKernel.LENGTH;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import life.core.rule.Rule;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One generation of a 2048 by 2048 soup on one core. The score is cells a nanosecond, or billions a second. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class KernelBenchmark {

    private static final int SIDE = 2048;
    private static final int TILES_ACROSS = SIDE / Long.SIZE;
    private static final int TILES = TILES_ACROSS * TILES_ACROSS;

    /** Life, another life-like rule, and one that depends on the neighbourhood's shape. */
    @Param({"B3/S23", "B3678/S34678", "B3/S2-i34q"})
    public String rule = "";

    @Param({"scalar", "vector"})
    public String emitter = "";

    private final long[] soup =
            new SplittableRandom(1).longs((TILES + 1) * LENGTH).toArray();
    private final long[] next = new long[soup.length];
    private final long[] mask = new long[LENGTH];
    private final long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
    private TileKernel kernel;

    @Setup
    public void writeKernel() {
        Arrays.fill(mask, -1L);
        kernel = emitter.equals("scalar") ? TileKernel.scalar(Rule.parse(rule)) : TileKernel.vector(Rule.parse(rule));
    }

    @Benchmark
    @OperationsPerInvocation(SIDE * SIDE)
    public long generation() {
        long changes = 0;
        for (int row = 0; row < TILES; row += TILES_ACROSS) {
            for (int column = 0; column < TILES_ACROSS; column++) {
                int west = row + Math.floorMod(column - 1, TILES_ACROSS);
                int east = row + Math.floorMod(column + 1, TILES_ACROSS);
                changes |=
                        kernel.step(soup, west * LENGTH, (row + column) * LENGTH, east * LENGTH, mask, next, scratch);
            }
        }
        return changes;
    }
}
