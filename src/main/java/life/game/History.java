package life.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.core.Moment;

/**
 * All that is needed to replay a game. A run is what follows from a seed: a board that was opened or edited. Each run
 * lasts until the next seed, and the last one has no end.
 *
 * @param start the board that the game began with, which is remembered even when its run has been forgotten
 * @param runStarts by rising generation; there is at least one
 * @param samples by rising generation, from the first seed to the furthest generation reached, thinned evenly
 */
public record History(Moment start, List<Moment> runStarts, List<PopulationSample> samples) {

    private static final int MOST_SAMPLES = 4096;

    static History from(Moment runStart) {
        return new History(runStart, List.of(runStart), List.of(PopulationSample.of(runStart)));
    }

    /** The earliest generation that can be returned to. */
    public long first() {
        return runStarts.get(0).generation();
    }

    /** The furthest generation reached. */
    public long last() {
        return samples.get(samples.size() - 1).generation();
    }

    /** The board as it was last edited. */
    public Moment lastEdit() {
        return runStarts.get(runStarts.size() - 1);
    }

    /** Whether a moment of this history shows the effect of every edit. */
    public boolean isAfterAllEdits(Moment moment) {
        return moment.generation() >= lastEdit().generation();
    }

    /** The seed of the run that a generation belongs to. Before the first, that is the first. */
    public Moment runStartOf(long generation) {
        return runStarts.stream()
                .filter(runStart -> runStart.generation() <= generation)
                .reduce((earlier, later) -> later)
                .orElse(runStarts.get(0));
    }

    /** The history with a new future that grows from a seed. The oldest runs go, to leave at most so many. */
    History withEdit(Moment runStart, long mostRuns) {
        List<Moment> earlier = runStarts.stream()
                .filter(s -> s.generation() < runStart.generation())
                .toList();
        List<Moment> kept = Stream.concat(earlier.stream(), Stream.of(runStart))
                .skip(Math.max(0, earlier.size() + 1 - mostRuns))
                .toList();
        Stream<PopulationSample> past = samples.stream()
                .filter(sample -> sample.generation() >= kept.get(0).generation())
                .filter(sample -> sample.generation() < runStart.generation());
        return new History(
                runStart.generation() <= start.generation() ? runStart : start,
                kept,
                Stream.concat(past, Stream.of(PopulationSample.of(runStart))).toList());
    }

    /** The history with those of some samples, in order, that are further on than it has been. */
    History withSamples(List<PopulationSample> later) {
        List<PopulationSample> all = new ArrayList<>(samples);
        for (PopulationSample sample : later) {
            if (sample.generation() > all.get(all.size() - 1).generation()) {
                all.add(sample);
            }
        }
        if (all.size() == samples.size()) {
            return this;
        }
        return new History(start, runStarts, List.copyOf(all.size() > MOST_SAMPLES ? thinned(all) : all));
    }

    /** How far apart samples need be when the history reaches a generation: a power of two. */
    long sampleInterval(long generation) {
        return Long.highestOneBit(Math.max(1, (generation - first()) / (MOST_SAMPLES / 2)));
    }

    /** The first sample in each of some equal stretches, and the last of all. */
    private List<PopulationSample> thinned(List<PopulationSample> all) {
        PopulationSample last = all.get(all.size() - 1);
        long stretch = (last.generation() - first()) / (MOST_SAMPLES / 2) + 1;
        List<PopulationSample> kept = new ArrayList<>();
        for (PopulationSample sample : all) {
            if (kept.isEmpty()
                    || sample.equals(last)
                    || sample.generation() / stretch > kept.get(kept.size() - 1).generation() / stretch) {
                kept.add(sample);
            }
        }
        return kept;
    }
}
