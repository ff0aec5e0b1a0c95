package life.analysis.identify;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import life.analysis.Classification;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.Walls;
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
 * @param note why something is missing for a pattern that repeats, or an empty string
 */
public record Measurements(
        OptionalDouble heat, Optional<Volatility> volatility, List<RuleRange> ruleRanges, String note) {

    private static final long MAX_PERIOD = 10_000;
    private static final long MAX_CELLS_IN_ALL_PHASES = 2_000_000;

    static Measurements of(Moment moment, Classification found, Engine engine, CancellationToken token) {
        Board board = moment.board();
        if (!found.repeats()) {
            return none("");
        }
        if (!ObjectSeparation.appliesTo(board)) {
            return none("Apgcodes, heat and rule ranges are for two-state rules like Life, and not for "
                    + board.automaton());
        }
        if (found.period() > MAX_PERIOD
                || board.living().populationAsLong() > MAX_CELLS_IN_ALL_PHASES / found.period()) {
            return none("It is too large, or its period too long, to measure its heat and its range of rules");
        }
        int period = (int) found.period();
        List<Board> run =
                boards(RebasedMoment.of(Walls.withoutInertStates(moment)).moment(), period, engine, token);
        List<Board> phases = run.subList(0, period);
        boolean hasWalls = Walls.of(board).exist();
        List<RuleRange> ruleRanges = hasWalls ? List.of() : RuleRange.of(phases, token);
        String note = hasWalls ? "A range of rules is not given for a pattern with wall cells" : "";
        if (run.get(0).isBackgroundAlive() != run.get(1).isBackgroundAlive()) {
            return new Measurements(OptionalDouble.empty(), Optional.empty(), ruleRanges, note);
        }
        OptionalDouble heat = IntStream.range(0, period)
                .mapToLong(phase -> run.get(phase).xor(run.get(phase + 1)).populationAsLong())
                .average();
        boolean oscillates = found.kind() == Classification.Kind.OSCILLATOR;
        return new Measurements(
                heat, oscillates ? Optional.of(Volatility.of(phases)) : Optional.empty(), ruleRanges, note);
    }

    private static Measurements none(String note) {
        return new Measurements(OptionalDouble.empty(), Optional.empty(), List.of(), note);
    }

    /** The living cells at the start and after each of some generations. */
    private static List<Board> boards(Moment start, int generations, Engine engine, CancellationToken token) {
        EngineCursor cursor = new EngineCursor(engine, start);
        List<Board> boards = new ArrayList<>();
        while (boards.size() <= generations) {
            boards.add(cursor.runTo(start.generation() + boards.size(), token)
                    .board()
                    .living());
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
        if (!note.isEmpty()) {
            lines.add(note);
        }
        return lines;
    }

    /** To two decimal places, without trailing zeros. */
    private static String rounded(double number) {
        return String.format(Locale.ROOT, "%.2f", number).replaceFirst("\\.?0+$", "");
    }
}
