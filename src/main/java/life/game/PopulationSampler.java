package life.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import life.core.Moment;
import life.engine.Watcher;

/** Watches one advance of an engine for a journey, and notes the populations that the history does not have yet. */
final class PopulationSampler implements Watcher {

    /** A larger board is sampled only at the end of an advance: stopping on the way would slow HashLife. */
    private static final long LARGEST_SAMPLED = 100_000;

    private final RunMonitor monitor;
    private final History history;
    private final long interval;
    private final List<PopulationSample> samples = new ArrayList<>();

    /** An advance that is not short is sampled only at its end, too. */
    PopulationSampler(RunMonitor monitor, History history, Moment from, long to, boolean isShort) {
        this.monitor = monitor;
        this.history = history;
        boolean modest = isShort && from.board().tree().root().population() <= LARGEST_SAMPLED;
        this.interval = to > history.last() && modest ? history.sampleInterval(to) : 0;
    }

    /** The history after the advance has ended at a moment. */
    History historyUpTo(Moment end) {
        samples.add(PopulationSample.of(end));
        return history.withSamples(samples);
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
