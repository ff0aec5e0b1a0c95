package life.analysis.identify;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import life.analysis.Classification;
import life.analysis.settle.EngineCursor;
import life.analysis.settle.RebasedMoment;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.engine.Engine;

/**
 * The usual figures for a still life, an oscillator or a spaceship. A background that flashes has no heat or
 * volatility, because all its cells change.
 *
 * @param heat the number of cells that change in a generation, on average
 * @param volatility only an oscillator has one
 * @param ruleRanges one for each family that has the pattern's own rule
 */
public record Measurements(OptionalDouble heat, Optional<Volatility> volatility, List<RuleRange> ruleRanges) {

    /** For a pattern that does not repeat, or is too large to measure. */
    static final Measurements NONE = new Measurements(OptionalDouble.empty(), Optional.empty(), List.of());

    private static final long MAX_PERIOD = 10_000;
    private static final long MAX_CELLS_IN_ALL_PHASES = 2_000_000;

    static Measurements of(Moment moment, Classification found, Engine engine, CancellationToken token) {
        if (!found.repeats()
                || found.period() > MAX_PERIOD
                || moment.board().populationAsLong() > MAX_CELLS_IN_ALL_PHASES / found.period()) {
            return NONE;
        }
        int period = (int) found.period();
        List<Board> run = boards(RebasedMoment.of(moment).moment(), period, engine, token);
        List<Board> phases = run.subList(0, period);
        List<RuleRange> ruleRanges = RuleRange.of(phases, token);
        if (run.get(0).isBackgroundAlive() != run.get(1).isBackgroundAlive()) {
            return new Measurements(OptionalDouble.empty(), Optional.empty(), ruleRanges);
        }
        OptionalDouble heat = IntStream.range(0, period)
                .mapToLong(phase -> run.get(phase).xor(run.get(phase + 1)).populationAsLong())
                .average();
        boolean oscillates = found.kind() == Classification.Kind.OSCILLATOR;
        return new Measurements(heat, oscillates ? Optional.of(Volatility.of(phases)) : Optional.empty(), ruleRanges);
    }

    /** The board at the start and after each of some generations. */
    private static List<Board> boards(Moment start, int generations, Engine engine, CancellationToken token) {
        EngineCursor cursor = new EngineCursor(engine, start);
        List<Board> boards = new ArrayList<>();
        while (boards.size() <= generations) {
            boards.add(cursor.runTo(start.generation() + boards.size(), token).board());
        }
        return boards;
    }

    /** Lines for the user: the plain meaning first, and then the hobbyist's term. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>();
        heat.stream()
                .filter(cells -> cells > 0)
                .forEach(cells -> lines.add("Cells that change in a generation, on average (heat): " + rounded(cells)));
        volatility.ifPresent(share -> lines.add("Share of its cells that change (volatility): " + rounded(share.plain())
                + (share.strict() == share.plain() ? "" : ", or " + rounded(share.strict()) + " at the full period")));
        ruleRanges.forEach(range -> lines.add(
                range.min().equals(range.max())
                        ? "Works in no other " + range.family().label() + " rule"
                        : "Works in " + range.family().label() + " rules from " + range.min() + " to " + range.max()));
        return lines;
    }

    /** To two decimal places, without trailing zeros. */
    private static String rounded(double number) {
        return String.format(Locale.ROOT, "%.2f", number).replaceFirst("\\.?0+$", "");
    }
}
