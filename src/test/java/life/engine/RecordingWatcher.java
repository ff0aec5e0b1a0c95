package life.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import life.core.Moment;

/** A watcher that notes what it is told, and cancels after it has been asked a number of times. */
final class RecordingWatcher implements Watcher {

    record Sample(long generation, BigInteger population) {

        static Sample of(Moment moment) {
            return new Sample(moment.generation(), moment.board().living().population());
        }
    }

    final List<Sample> samples = new ArrayList<>();
    final List<Long> reached = new ArrayList<>();

    private final long interval;
    private long pollsLeft;

    RecordingWatcher(long interval, long polls) {
        this.interval = interval;
        this.pollsLeft = polls;
    }

    @Override
    public boolean isCancelled() {
        return pollsLeft-- <= 0;
    }

    @Override
    public void reached(long generation) {
        reached.add(generation);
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
