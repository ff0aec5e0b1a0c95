package life.analysis;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;
import life.engine.Watcher;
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

/** The ash of a 1024 × 1024 soup: counting it, and picking one object out of it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 1)
@Measurement(iterations = 5)
public class CensusBenchmark {

    @Param({"", ":T1024,1024"})
    public String grid;

    private Board ash;
    private Point cell;

    @Setup
    public void settle() {
        Moment soup = SamplePatterns.start(SamplePatterns.soup(1024, Edges.parse(grid), 1));
        ash = new SettlingSearch(soup, Engine.automatic())
                .find(1_000_000, Watcher.NONE)
                .orElseThrow()
                .ash();
        cell = ash.occupiedCells()
                .filter(place -> Math.abs(place.x()) < 50 && Math.abs(place.y()) < 50)
                .findFirst()
                .orElseThrow();
    }

    @Benchmark
    public Census census() {
        return new Analysis().census(ash);
    }

    @Benchmark
    public Optional<ObjectAtCell> object() {
        return new Analysis().objectAt(ash, cell);
    }
}
