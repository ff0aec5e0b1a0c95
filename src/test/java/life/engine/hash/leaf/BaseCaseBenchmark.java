package life.engine.hash.leaf;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import life.core.rule.Rule;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time for eight generations of 32 by 32 random cells, with each of HashLife's kernels. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class BaseCaseBenchmark {

    private static final int SOUPS = 256;

    @Param({"B3/S23", "B3678/S34678", "B2-a/S12"})
    public String rule;

    private final long[] soups = new Random(1).longs((long) SOUPS * Strip.WORDS).toArray();
    private final long[] leaves = new long[Strip.WORDS];
    private BaseCase baseCase;
    private int next;

    @Setup
    public void chooseKernel() {
        baseCase = BaseCase.of(Rule.parse(rule));
    }

    @Benchmark
    public long[] result() {
        next = (next + 1) % SOUPS;
        System.arraycopy(soups, next * Strip.WORDS, leaves, 0, Strip.WORDS);
        baseCase.run(leaves, 0, Strip.GENERATIONS, false);
        return leaves;
    }
}
