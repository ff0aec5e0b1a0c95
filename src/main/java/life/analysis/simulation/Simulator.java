package life.analysis.simulation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.engine.Watcher;

/**
 * Runs boards on an engine. When an engine is cancelled it returns the generation that it has reached; a simulator
 * throws {@link java.util.concurrent.CancellationException} instead, so its results are always complete.
 */
public record Simulator(Engine engine, CancellationToken token) {

    /** Receives populations during a run. */
    @FunctionalInterface
    public interface Sampler {

        /** Takes the living population of a generation, and returns whether the run should go on. */
        boolean accept(long generation, BigInteger population);
    }

    public Moment after(Moment start, long generations) {
        Moment end = engine.advance(start, generations, token::isCancelled);
        token.throwIfCancelled();
        return end;
    }

    /** Runs to a generation, unless the start is at or past it. */
    public Moment runTo(Moment start, long generation) {
        return after(start, Math.max(0, generation - start.generation()));
    }

    /** A moment and every one after it. Each is computed when the stream needs it. */
    public Stream<Moment> generationsFrom(Moment first) {
        return Stream.iterate(first, moment -> after(moment, 1));
    }

    /** The population of each of the generations that follow a moment. */
    public List<Long> populations(Moment start, int generations) {
        List<Long> populations = new ArrayList<>();
        addPopulations(start, generations, populations);
        return populations;
    }

    /** Like {@link #populations}, but adds them to a list, and returns the last moment so that the run can go on. */
    public Moment addPopulations(Moment start, int generations, List<Long> populations) {
        return sample(start, generations, 1, (generation, population) -> populations.add(population.longValue()));
    }

    /** Runs some generations, or until the sampler says to stop. It is called after each interval. */
    public Moment sample(Moment start, long generations, long interval, Sampler sampler) {
        Moment end = engine.advance(start, generations, new Watcher() {
            private boolean stopped;

            @Override
            public boolean isCancelled() {
                return stopped || token.isCancelled();
            }

            @Override
            public long sampleInterval() {
                return interval;
            }

            @Override
            public void sampled(long generation, BigInteger population) {
                stopped |= !sampler.accept(generation, population);
            }
        });
        token.throwIfCancelled();
        return end;
    }
}
