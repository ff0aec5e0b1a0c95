package life.analysis.circuit;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Box;
import life.core.Moment;

/**
 * The spaceships that fly on a board in the next few thousand generations, by lane. They include those that guns will fire
 * and reflectors will turn. Generations count from now.
 *
 * @param byLane on each lane, the foremost ship first
 */
record FlightPaths(Map<Lane, List<Flight>> byLane) {

    /** The board is searched for ships at this interval. */
    private static final int STRIDE = 32;

    private static final int MAX_GENERATIONS = 4096;
    private static final int MAX_CELL_GENERATIONS = 4_000_000;

    /** Ships are looked for only this near to the present cells. One that flies further away has been seen by then. */
    private static final int MARGIN = 32;

    /** The search ends once the area has had the same cells this often. Every stream has then shown its spacing. */
    private static final int REPEATS = 3;

    /** A ship, and a generation before which it did not exist. */
    record Flight(Spaceship ship, long timing, long notBefore) {}

    static FlightPaths of(Board board, Simulator simulator) {
        Box area = board.bounds().orElse(new Box(0, 0, 1, 1)).grown(MARGIN);
        Map<Spaceship, Flight> flights = new LinkedHashMap<>();
        Map<Board, Integer> timesSeen = new HashMap<>();
        Moment now = new Moment(board, 0);
        for (long work = 0; now.generation() < MAX_GENERATIONS && work < MAX_CELL_GENERATIONS; ) {
            Moment inArea = now.with(now.board().cropped(area));
            ShipsAndOthers found = ShipsAndOthers.of(inArea, simulator.token());
            long notBefore = Math.max(0, now.generation() - STRIDE);
            found.ships().forEach(ship -> flights.putIfAbsent(ship, new Flight(ship, ship.timing(), notBefore)));
            if (timesSeen.merge(inArea.board(), 1, Integer::sum) == REPEATS) {
                break;
            }
            work += STRIDE * now.board().populationAsLong();
            now = simulator.after(now, STRIDE);
        }
        return new FlightPaths(flights.values().stream()
                .sorted(Comparator.comparingLong(Flight::timing))
                .collect(Collectors.groupingBy(flight -> flight.ship.lane(), LinkedHashMap::new, Collectors.toList())));
    }
}
