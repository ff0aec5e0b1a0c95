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
 * @param seeds by rising generation; there is at least one
 * @param samples by rising generation, from the first seed to the furthest generation reached, thinned evenly
 */
public record History(Moment start, List<Moment> seeds, List<Sample> samples) {

    private static final int MOST_SAMPLES = 4096;

    static History from(Moment seed) {
        return new History(seed, List.of(seed), List.of(Sample.of(seed)));
    }

    /** The earliest generation that can be returned to. */
    public long first() {
        return seeds.get(0).generation();
    }

    /** The furthest generation reached. */
    public long last() {
        return samples.get(samples.size() - 1).generation();
    }

    /** The board as it was last edited. */
    public Moment lastSeed() {
        return seeds.get(seeds.size() - 1);
    }

    /** Whether a moment of this history shows the effect of every edit. */
    public boolean isAfterAllEdits(Moment moment) {
        return moment.generation() >= lastSeed().generation();
    }

    /** The seed of the run that a generation belongs to. Before the first, that is the first. */
    public Moment seedOf(long generation) {
        return seeds.stream()
                .filter(seed -> seed.generation() <= generation)
                .reduce((earlier, later) -> later)
                .orElse(seeds.get(0));
    }

    /** The history with a new future that grows from a seed. The oldest runs go, to leave at most so many. */
    History branchingAt(Moment seed, long mostRuns) {
        List<Moment> earlier =
                seeds.stream().filter(s -> s.generation() < seed.generation()).toList();
        List<Moment> kept = Stream.concat(earlier.stream(), Stream.of(seed))
                .skip(Math.max(0, earlier.size() + 1 - mostRuns))
                .toList();
        Stream<Sample> past = samples.stream()
                .filter(sample -> sample.generation() >= kept.get(0).generation())
                .filter(sample -> sample.generation() < seed.generation());
        return new History(
                seed.generation() <= start.generation() ? seed : start,
                kept,
                Stream.concat(past, Stream.of(Sample.of(seed))).toList());
    }

    /** The history with those of some samples, in order, that are further on than it has been. */
    History extendedBy(List<Sample> later) {
        List<Sample> all = new ArrayList<>(samples);
        for (Sample sample : later) {
            if (sample.generation() > all.get(all.size() - 1).generation()) {
                all.add(sample);
            }
        }
        if (all.size() == samples.size()) {
            return this;
        }
        return new History(start, seeds, List.copyOf(all.size() > MOST_SAMPLES ? thinned(all) : all));
    }

    /** How far apart samples need be when the history reaches a generation: a power of two. */
    long sampleInterval(long generation) {
        return Long.highestOneBit(Math.max(1, (generation - first()) / (MOST_SAMPLES / 2)));
    }

    /** The first sample in each of some equal stretches, and the last of all. */
    private List<Sample> thinned(List<Sample> all) {
        Sample last = all.get(all.size() - 1);
        long stretch = (last.generation() - first()) / (MOST_SAMPLES / 2) + 1;
        List<Sample> kept = new ArrayList<>();
        for (Sample sample : all) {
            if (kept.isEmpty()
                    || sample.equals(last)
                    || sample.generation() / stretch > kept.get(kept.size() - 1).generation() / stretch) {
                kept.add(sample);
            }
        }
        return kept;
    }
}
