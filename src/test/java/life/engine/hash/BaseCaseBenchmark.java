package life.engine.hash;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import life.core.Rule;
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

    private final long[] soups =
            new Random(1).longs((long) SOUPS * BaseCase.WORDS).toArray();
    private final long[] leaves = new long[BaseCase.WORDS];
    private BaseCase baseCase;
    private int next;

    @Setup
    public void chooseKernel() {
        baseCase = new BaseCase(Rule.parse(rule));
    }

    @Benchmark
    public long[] result() {
        next = (next + 1) % SOUPS;
        System.arraycopy(soups, next * BaseCase.WORDS, leaves, 0, BaseCase.WORDS);
        baseCase.run(leaves, 0, BaseCase.GENERATIONS, false);
        return leaves;
    }
}
