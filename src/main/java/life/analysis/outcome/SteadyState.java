package life.analysis.outcome;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import life.analysis.circuit.Lane;
import life.analysis.circuit.ShipsAndOthers;
import life.analysis.circuit.Spaceship;
import life.analysis.objects.Cycle;
import life.analysis.outcome.Machinery.Component;
import life.analysis.simulation.AreaCycle;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Box;
import life.core.Moment;

/**
 * What a board comes to: an area that repeats, and spaceships that fly away from it. Unlike a settled board, it may have guns.
 *
 * @param start a moment from which the area repeats, or else the last that was examined
 * @param period of the area, or 0 if the board was not seen to become steady
 * @param ships the spaceships that are flying away
 * @param streams for each lane on which ships keep leaving, those that leave in one period
 */
record SteadyState(Moment start, Box area, int period, List<Spaceship> ships, Map<Lane, List<Spaceship>> streams) {

    private static final int MAX_GENERATIONS = 8000;

    private static final int MIN_MARGIN = 8;

    /** A board that is not steady is represented by this many generations. */
    private static final int WINDOW = 256;

    /** The population is checked at this interval, so that an explosion is not followed far. */
    private static final int STRIDE = 64;

    /** Separating the ships is slow, so {@link #returnsTo} does it for at most this many generations. */
    private static final int MAX_COMPARISONS = 16;

    /** Runs a board for some generations, and then twice as long each time, until it is steady or a limit is reached. */
    static SteadyState of(Moment start, long generations, Simulator simulator) {
        Box firstBounds = start.board().bounds().orElse(new Box(0, 0, 1, 1));
        Moment now = start;
        for (long wait = generations; now.generation() - start.generation() + wait <= MAX_GENERATIONS; wait *= 2) {
            now = simulator.sample(now, wait, STRIDE, (generation, population) -> isSmall(population.longValue()));
            if (!isSmall(now.board().populationAsLong())) {
                break;
            }
            Optional<SteadyState> steady = AreaCycle.find(
                            now, areaOf(now, firstBounds, simulator), (int) wait, simulator)
                    .flatMap(cycle -> confirmed(cycle, simulator));
            if (steady.isPresent()) {
                return steady.get();
            }
        }
        return new SteadyState(now, now.board().edges().box(), 0, List.of(), Map.of());
    }

    boolean isFound() {
        return period > 0;
    }

    /** The last generation that was looked at. */
    long examinedTo() {
        return start.generation() + length();
    }

    /** The number of generations that represent it: one period, if it has one. */
    private int length() {
        return isFound() ? period : WINDOW;
    }

    /** The given components that are absent from every generation of this state. */
    List<Component> lacking(List<Component> components, Simulator simulator) {
        List<Component> lacking = new ArrayList<>(components);
        Moment now = start;
        for (int done = 0; done < length() && !lacking.isEmpty(); done++) {
            Board board = now.board();
            lacking.removeIf(component -> component.isAloneOn(board));
            now = simulator.after(now, 1);
        }
        return lacking;
    }

    /** Whether it keeps coming back to a moment's cells, apart from the spaceships in flight. */
    boolean returnsTo(Moment moment, Simulator simulator) {
        Board others = ShipsAndOthers.of(moment, simulator.token()).others();
        return simulator
                .generationsFrom(start)
                .limit(period)
                .filter(now -> others.minus(now.board()).isEmpty())
                .limit(MAX_COMPARISONS)
                .anyMatch(now ->
                        ShipsAndOthers.of(now, simulator.token()).others().equals(others));
    }

    /** The board without the ships that have left. */
    Moment core() {
        return start.with(start.board().minus(Spaceship.cellsOf(ships, start.generation())));
    }

    /** A box round what stays, wide enough to include the place where two streams cross, or the first bounds if nothing stays. */
    private static Box areaOf(Moment moment, Box firstBounds, Simulator simulator) {
        if (!moment.board().edges().isInfinite()) {
            return moment.board().edges().box();
        }
        return ShipsAndOthers.of(moment, simulator.token())
                .others()
                .bounds()
                .map(box -> box.grown(Math.max(box.width(), box.height()) / 2 + MIN_MARGIN))
                .orElse(firstBounds);
    }

    /** It is steady if everything beyond the area is a ship that will hit nothing, and stays so for another period. */
    private static Optional<SteadyState> confirmed(AreaCycle cycle, Simulator simulator) {
        Moment start = cycle.start();
        Moment later = simulator.after(start, cycle.period());
        List<Spaceship> ships = leaving(start, cycle.area(), simulator);
        List<Spaceship> laterShips = leaving(later, cycle.area(), simulator);
        Board flying = later.board().withCellsOf(Spaceship.cellsOf(laterShips, later.generation()));
        boolean isSteady = Set.copyOf(laterShips).containsAll(ships)
                && later.board().minus(flying).equals(start.board().minus(Spaceship.cellsOf(ships, start.generation())))
                && ShipsAndOthers.of(later.with(flying), simulator.token()).isSettled();
        Map<Lane, List<Spaceship>> streams = laterShips.stream()
                .filter(ship -> !ships.contains(ship))
                .collect(Collectors.groupingBy(Spaceship::lane, LinkedHashMap::new, Collectors.toList()));
        return Optional.of(new SteadyState(start, cycle.area(), cycle.period(), ships, streams))
                .filter(state -> isSteady);
    }

    /** The ships whose paths never reach the area. On a board with edges there are none. */
    private static List<Spaceship> leaving(Moment moment, Box area, Simulator simulator) {
        return !moment.board().edges().isInfinite()
                ? List.of()
                : ShipsAndOthers.of(moment, simulator.token()).ships().stream()
                        .filter(ship ->
                                staysOutside(ship.at(moment.generation()).box(), ship.cycle(), area))
                        .toList();
    }

    private static boolean staysOutside(Box ship, Cycle motion, Box area) {
        return (motion.dx() >= 0 && ship.x() > area.right())
                || (motion.dx() <= 0 && ship.right() < area.x())
                || (motion.dy() >= 0 && ship.y() > area.bottom())
                || (motion.dy() <= 0 && ship.bottom() < area.y());
    }

    private static boolean isSmall(long population) {
        return population <= Encounter.MAX_POPULATION;
    }
}
