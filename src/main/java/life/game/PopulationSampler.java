package life.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import life.core.Moment;
import life.engine.Watcher;

/** Collects new populations for the history during one advance, and passes progress on to the monitor. */
final class PopulationSampler implements Watcher {

    /** A larger board is sampled only at the end of an advance, because stopping on the way would slow HashLife. */
    private static final long MAX_SAMPLED_POPULATION = 100_000;

    private final RunMonitor monitor;
    private final long interval;
    private final List<PopulationSample> samples = new ArrayList<>();

    PopulationSampler(RunMonitor monitor, History history, Moment from, long to, boolean sampleOnTheWay) {
        this.monitor = monitor;
        boolean worthSampling = sampleOnTheWay && from.board().populationAsLong() <= MAX_SAMPLED_POPULATION;
        this.interval = to > history.last() && worthSampling ? history.sampleInterval(to) : 0;
    }

    /** The collected samples, and one for the last board. */
    List<PopulationSample> samplesUpTo(Moment end) {
        samples.add(PopulationSample.of(end));
        return samples;
    }

    @Override
    public boolean isCancelled() {
        return monitor.isCancelled();
    }

    @Override
    public void reached(long generation) {
        monitor.reached(generation);
    }

    @Override
    public long sampleInterval() {
        return interval;
    }

    @Override
    public void sampled(long generation, BigInteger population) {
        samples.add(new PopulationSample(generation, population));
    }
}
