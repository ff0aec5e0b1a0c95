package life.analysis.circuit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import life.analysis.objects.CellList;
import life.analysis.objects.Cycle;
import life.analysis.simulation.CycleSearch;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.core.rule.Rule;

/**
 * A reflector, an eater or any other still or oscillating body, with the spaceship that it is made to receive. It lies on
 * the infinite plane, and generation 0 is the last before the ship disturbs the body.
 *
 * @param phases the body in each generation of its period
 * @param outputs the ships that leave after the reaction
 * @param recovers whether the body is whole again after the reaction
 */
public record Part(List<Board> phases, Spaceship input, List<Spaceship> outputs, boolean recovers) {

    private static final int MAX_POPULATION = 1000;
    private static final int MAX_SIDE = 512;
    private static final int MAX_PERIOD = 256;

    /** A ship starts this many cells away from the body's bounds. */
    private static final int APPROACH = 16;

    /** The time allowed for a reaction: so long for each cell of the body's width and height, and a fixed time more. */
    private static final int GENERATIONS_PER_CELL = 8;

    private static final int REACTION_GENERATIONS = 256;

    /**
     * The part that a piece is, if it has a body and a ship that is about to hit it. Any other ships must be on the lane of that
     * input or of an output, as in a picture of a reflector at work.
     */
    public static Optional<Part> withItsInput(Board piece, Simulator simulator) {
        if (!isSmall(piece)) {
            return Optional.empty();
        }
        ShipsAndOthers found = ShipsAndOthers.of(new Moment(piece, 0), simulator.token());
        List<Spaceship> ships = found.ships();
        return ships.isEmpty()
                ? Optional.empty()
                : phasesOf(found.others(), simulator)
                        .flatMap(body -> ships.stream()
                                .sorted(Comparator.comparingLong(Spaceship::timing))
                                .flatMap(ship -> hitBy(ship, body, simulator).stream())
                                .findFirst()
                                .filter(part ->
                                        ships.stream().map(Spaceship::lane).allMatch(part::usesLane)));
    }

    private boolean usesLane(Lane lane) {
        return Stream.concat(Stream.of(input), outputs.stream())
                .map(Spaceship::lane)
                .anyMatch(lane::equals);
    }

    /** One period of a small pattern that repeats in place. */
    static Optional<List<Board>> phasesOf(Board body, Simulator simulator) {
        if (!isSmall(body)) {
            return Optional.empty();
        }
        Moment start = new Moment(body, 0);
        return new CycleSearch(start, MAX_PERIOD, 2 * MAX_POPULATION, simulator)
                .find()
                .filter(cycle -> !cycle.moves())
                .map(cycle -> simulator
                        .generationsFrom(start)
                        .limit(cycle.period())
                        .map(Moment::board)
                        .toList());
    }

    /** A body with a ship as its input. Empty if the ship misses the body, or would have hit it before generation 0. */
    static Optional<Part> hitBy(Spaceship ship, List<Board> phases, Simulator simulator) {
        Part approaching = new Part(phases, ship, List.of(), false);
        Box box = approaching.bounds().grown(APPROACH);
        Lane lane = ship.lane();
        long reach = box.width() + box.height();
        if (lane.distanceTo(box.centre()) > reach / 2.0) {
            return Optional.empty();
        }
        Cycle cycle = ship.cycle();
        long perPeriod = lane.along(new Point(cycle.dx(), cycle.dy()));
        long level = ship.timing() + lane.along(box.centre()) * cycle.period() / perPeriod;
        long halfWay = reach * cycle.period() / Math.max(Math.abs(cycle.dx()), Math.abs(cycle.dy())) / 2;
        Moment now = new Moment(approaching.undisturbedAt(level - halfWay), 0);
        for (long generation = level - halfWay; generation < level + halfWay; generation++) {
            now = simulator.after(now, 1);
            if (!now.board().equals(approaching.undisturbedAt(generation + 1))) {
                return generation < 0 ? Optional.empty() : Optional.of(approaching.reactingAt(generation, simulator));
            }
        }
        return Optional.empty();
    }

    /** The body alone, at any generation. */
    Board bodyAt(long generation) {
        return phases.get(Math.floorMod(generation, phases.size()));
    }

    Box bounds() {
        return phases.stream()
                .flatMap(phase -> phase.bounds().stream())
                .reduce(Box::union)
                .orElseThrow();
    }

    /** The part in each orientation that the rule treats alike. Rotations are first, so a reflector keeps its turn to the left or right. */
    List<Part> orientations() {
        Rule rule = bodyAt(0).automaton().baseRule().orElseThrow();
        return Stream.of(Orientation.values())
                .sorted(Comparator.comparing(Orientation::isReflection))
                .filter(rule::hasSymmetry)
                .map(this::oriented)
                .toList();
    }

    /** Each place at which a board has all the body's cells, in any phase and orientation. */
    public Stream<CellList> copiesOn(Board board) {
        return orientations().stream()
                .flatMap(part -> part.phases.stream())
                .flatMap(phase -> CellList.of(phase).copiesOn(board));
    }

    /** Whether it works for a series of ships as it does for one. Each delay is in generations after the first ship. */
    boolean copesWith(List<Long> delays, Simulator simulator) {
        ShipsAndOthers end = run(delays, simulator);
        return !recovers || (isWholeOn(end.others()) && end.ships().size() == delays.size() * outputs.size());
    }

    private Part reactingAt(long contact, Simulator simulator) {
        List<Board> body = LongStream.range(0, phases.size())
                .mapToObj(age -> bodyAt(contact + age))
                .toList();
        Part part = new Part(body, input.from(contact), List.of(), false);
        ShipsAndOthers end = part.run(List.of(0L), simulator);
        return new Part(body, part.input, end.ships(), part.isWholeOn(end.others()));
    }

    /** What is left once ships with these delays, in ascending order, have reacted. */
    private ShipsAndOthers run(List<Long> delays, Simulator simulator) {
        Board board = delays.stream().map(delay -> input.at(-delay).toBoard()).reduce(bodyAt(0), Board::union);
        long generations = delays.get(delays.size() - 1)
                + GENERATIONS_PER_CELL * (bounds().width() + bounds().height())
                + REACTION_GENERATIONS;
        return ShipsAndOthers.of(simulator.after(new Moment(board, 0), generations), simulator.token());
    }

    private boolean isWholeOn(Board board) {
        return phases.stream().anyMatch(phase -> phase.minus(board).isEmpty());
    }

    private Board undisturbedAt(long generation) {
        return bodyAt(generation).union(input.at(generation).toBoard());
    }

    private Part oriented(Orientation orientation) {
        return new Part(
                phases.stream().map(phase -> phase.oriented(orientation)).toList(),
                input.oriented(orientation),
                outputs.stream().map(ship -> ship.oriented(orientation)).toList(),
                recovers);
    }

    private static boolean isSmall(Board board) {
        return board.populationAsLong() <= MAX_POPULATION
                && board.bounds()
                        .filter(box -> Math.max(box.width(), box.height()) <= MAX_SIDE)
                        .isPresent();
    }
}
