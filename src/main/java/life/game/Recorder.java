package life.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import life.core.Moment;
import life.engine.Watcher;

/** Watches one advance of an engine for a journey, and notes the populations that the history does not have yet. */
final class Recorder implements Watcher {

    /** A longer advance is sampled at its end only, since stopping on the way would slow HashLife's leaps. */
    private static final long LONGEST_SAMPLED = 8192;

    private final Journey journey;
    private final History history;
    private final long interval;
    private final List<Sample> samples = new ArrayList<>();

    Recorder(Journey journey, History history, long from, long to) {
        this.journey = journey;
        this.history = history;
        this.interval = to > history.last() && to - from <= LONGEST_SAMPLED ? history.sampleInterval(to) : 0;
    }

    /** The history after the advance has ended at a moment. */
    History historyUpTo(Moment end) {
        samples.add(Sample.of(end));
        return history.extendedBy(samples);
    }

    @Override
    public boolean isCancelled() {
        return journey.isCancelled();
    }

    @Override
    public void reached(long generation) {
        journey.reached(generation);
    }

    @Override
    public long sampleInterval() {
        return interval;
    }

    @Override
    public void sampled(long generation, BigInteger population) {
        samples.add(new Sample(generation, population));
    }
}
