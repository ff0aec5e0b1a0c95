package life.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.core.Moment;

/**
 * What is needed to replay any generation of a game. It is a list of runs. A run starts from a board that was opened
 * or edited, and lasts until the next edit.
 *
 * @param start the board that the game began with; it is kept even when its run is dropped to save memory
 * @param runStarts the first board of each run, in order of generation; never empty
 * @param samples at most 4,096 evenly spread populations, from the first run to the furthest generation reached
 */
public record History(Moment start, List<Moment> runStarts, List<PopulationSample> samples) {

    private static final int MAX_SAMPLES = 4096;

    /** A history with a run from each of these boards, which are in order of generation. */
    public static History from(List<Moment> runStarts) {
        return new History(
                runStarts.get(0),
                List.copyOf(runStarts),
                runStarts.stream().map(PopulationSample::of).toList());
    }

    /** The starting board and the edited boards after it, in order of generation. */
    public List<Moment> boards() {
        return start.generation() < first()
                ? Stream.concat(Stream.of(start), runStarts.stream()).toList()
                : runStarts;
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

    /** Whether a generation of this history includes the effect of every edit. */
    public boolean isAfterAllEdits(Moment moment) {
        return moment.generation() >= lastEdit().generation();
    }

    /** The first board of the run that contains a generation, or of the oldest run if the generation precedes them all. */
    public Moment runStartOf(long generation) {
        return runStarts.stream()
                .filter(runStart -> runStart.generation() <= generation)
                .reduce((earlier, later) -> later)
                .orElse(runStarts.get(0));
    }

    /** Starts a new run from an edited board, dropping later generations, and the oldest runs beyond a limit. */
    public History withEdit(Moment runStart, long maxRuns) {
        List<Moment> earlier = runStarts.stream()
                .filter(s -> s.generation() < runStart.generation())
                .toList();
        List<Moment> kept = Stream.concat(earlier.stream(), Stream.of(runStart))
                .skip(Math.max(0, earlier.size() + 1 - maxRuns))
                .toList();
        Stream<PopulationSample> past = samples.stream()
                .filter(sample -> sample.generation() >= kept.get(0).generation())
                .filter(sample -> sample.generation() < runStart.generation());
        return new History(
                runStart.generation() <= start.generation() ? runStart : start,
                kept,
                Stream.concat(past, Stream.of(PopulationSample.of(runStart))).toList());
    }

    /** Drops the oldest runs beyond a limit, but never the one that contains a generation, or a later one. */
    History withLatestRuns(long maxRuns, long generation) {
        long excess = Math.max(0, runStarts.size() - Math.max(1, maxRuns));
        long first = Math.min(
                runStarts.get((int) excess).generation(), runStartOf(generation).generation());
        List<Moment> kept =
                runStarts.stream().filter(run -> run.generation() >= first).toList();
        Stream<PopulationSample> later = samples.stream().filter(sample -> sample.generation() > first);
        return new History(
                start,
                kept,
                Stream.concat(Stream.of(PopulationSample.of(kept.get(0))), later)
                        .toList());
    }

    /** Appends those samples that are past the end of the history. They must be in order. */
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
        return new History(start, runStarts, List.copyOf(all.size() > MAX_SAMPLES ? thinned(all) : all));
    }

    /** The generations between samples for a history that reaches this far: a power of two. */
    long sampleInterval(long generation) {
        return Long.highestOneBit(Math.max(1, (generation - first()) / (MAX_SAMPLES / 2)));
    }

    /** Keeps the first sample in each of 2,048 equal intervals, and the very last. */
    private List<PopulationSample> thinned(List<PopulationSample> all) {
        PopulationSample last = all.get(all.size() - 1);
        long interval = (last.generation() - first()) / (MAX_SAMPLES / 2) + 1;
        List<PopulationSample> kept = new ArrayList<>();
        for (PopulationSample sample : all) {
            if (kept.isEmpty()
                    || sample.equals(last)
                    || sample.generation() / interval
                            > kept.get(kept.size() - 1).generation() / interval) {
                kept.add(sample);
            }
        }
        return kept;
    }
}
