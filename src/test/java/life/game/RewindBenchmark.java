package life.game;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.tools.RandomFill;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** How long scrubbing takes to reach a random generation of the first 100,000 of a 512 by 512 soup. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 3, time = 1)
public class RewindBenchmark {

    private static final long GENERATIONS = 100_000;

    @Param({":T512,512", ":T0,0"})
    public String grid;

    /** Whether the run was played frame by frame, or skipped in one leap, which caches the fewest boards. */
    @Param({"played", "leapt"})
    public String run;

    private final SplittableRandom random = new SplittableRandom(1);
    private Game game;

    @Setup(Level.Iteration)
    public void runTheSoup() {
        game = new Game(
                RandomFill.of(Board.empty(Edges.parse(grid)), new Box(-256, -256, 512, 512), 0.5, random),
                MemoryBudget.ofHeap());
        while (run.equals("played") && game.now().generation() < GENERATIONS) {
            game.advance(17, RunMonitor.NONE);
        }
        game.goTo(GENERATIONS, RunMonitor.NONE);
    }

    @Benchmark
    public Moment scrub() {
        game.goTo(random.nextLong(GENERATIONS), RunMonitor.NONE);
        return game.now();
    }
}
