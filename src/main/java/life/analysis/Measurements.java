package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import life.analysis.objects.Walls;
import life.analysis.simulation.RebasedMoment;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Moment;

/**
 * The usual figures for a still life, an oscillator or a spaceship. A background that flashes has no heat or
 * volatility, because all its cells change.
 *
 * @param shape its population, bounding box and mod
 * @param heat the number of cells that change in a generation, on average
 * @param volatility only an oscillator has one
 * @param ruleRanges one for each rule space that has the pattern's own rule
 * @param note why something is missing for a pattern that repeats, or an empty string
 */
public record Measurements(
        Optional<Shape> shape,
        OptionalDouble heat,
        Optional<Volatility> volatility,
        List<RuleRange> ruleRanges,
        String note) {

    private static final long MAX_PERIOD = 10_000;
    private static final long MAX_CELLS_IN_ALL_PHASES = 2_000_000;

    /**
     * How much of an oscillator changes. Both shares are of the cells that are alive in some phase.
     *
     * @param plain the share that changes at all: the rotor
     * @param strict the share that changes with the oscillator's full period, and not with a divisor of it
     */
    public record Volatility(double plain, double strict) {}

    static Measurements of(Moment moment, Classification found, Simulator simulator) {
        Board board = moment.board();
        if (!found.repeats()) {
            return none("");
        }
        if (found.period() > MAX_PERIOD
                || board.living().populationAsLong() > MAX_CELLS_IN_ALL_PHASES / found.period()) {
            return none("It is too large, or its period too long, to be measured");
        }
        int period = (int) found.period();
        List<Board> run = simulator
                .generationsFrom(
                        RebasedMoment.of(Walls.withoutInertStates(moment)).moment())
                .limit(period + 1)
                .map(phase -> phase.board().living())
                .toList();
        List<Board> phases = run.subList(0, period);
        boolean hasWalls = Walls.of(board).exist();
        Optional<Shape> shape = Optional.of(Shape.of(phases, found.kind() == Classification.Kind.SPACESHIP, hasWalls));
        if (board.automaton().baseRule().isEmpty()) {
            return new Measurements(
                    shape,
                    OptionalDouble.empty(),
                    Optional.empty(),
                    List.of(),
                    "Apgcodes, heat and rule ranges are for two-state rules like Life, and not for "
                            + board.automaton());
        }
        List<RuleRange> ruleRanges = hasWalls ? List.of() : RuleRange.of(phases, simulator.token());
        String note = hasWalls ? "A range of rules is not given for a pattern with wall cells" : "";
        if (run.get(0).isBackgroundAlive() != run.get(1).isBackgroundAlive()) {
            return new Measurements(shape, OptionalDouble.empty(), Optional.empty(), ruleRanges, note);
        }
        OptionalDouble heat = IntStream.range(0, period)
                .mapToLong(phase -> run.get(phase).xor(run.get(phase + 1)).populationAsLong())
                .average();
        boolean oscillates = found.kind() == Classification.Kind.OSCILLATOR;
        return new Measurements(
                shape, heat, oscillates ? Optional.of(volatilityOf(phases)) : Optional.empty(), ruleRanges, note);
    }

    static Measurements none(String note) {
        return new Measurements(Optional.empty(), OptionalDouble.empty(), Optional.empty(), List.of(), note);
    }

    /** From one period of an oscillator. A cell has the full period if it repeats after none of that period's divisors. */
    private static Volatility volatilityOf(List<Board> phases) {
        int period = phases.size();
        double cells = phases.stream().reduce(Board::union).orElseThrow().populationAsLong();
        Board rotor = notRepeatingAfter(1, phases);
        Board withFullPeriod = IntStream.range(2, period)
                .filter(divisor -> period % divisor == 0)
                .mapToObj(divisor -> notRepeatingAfter(divisor, phases))
                .reduce(rotor, Board::intersection);
        return new Volatility(rotor.populationAsLong() / cells, withFullPeriod.populationAsLong() / cells);
    }

    /** The cells that differ between some phase and the one so many generations later. */
    private static Board notRepeatingAfter(int generations, List<Board> phases) {
        return IntStream.range(0, phases.size())
                .mapToObj(phase -> phases.get(phase).xor(phases.get((phase + generations) % phases.size())))
                .reduce(Board::union)
                .orElseThrow();
    }

    /** Lines for the user: the plain meaning first, and then the hobbyist's term. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>(shape.map(Shape::describe).orElse(List.of()));
        heat.stream()
                .filter(cells -> cells > 0)
                .forEach(cells -> lines.add("Cells that change in a generation, on average (heat): " + rounded(cells)));
        volatility.ifPresent(share -> lines.add("Share of its cells that change (volatility): " + rounded(share.plain())
                + (share.strict() == share.plain() ? "" : ", or " + rounded(share.strict()) + " at the full period")));
        ruleRanges.forEach(range -> lines.add(
                range.min().equals(range.max())
                        ? "Works in no other " + range.space().label() + " rule"
                        : "Works in " + range.space().label() + " rules from " + range.min() + " to " + range.max()));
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
