package life.analysis.outcome;

import java.util.ArrayList;
import java.util.List;
import life.analysis.circuit.Lane;
import life.analysis.circuit.Spaceship;

/**
 * The streams and the single spaceships that leave a board for good.
 *
 * @param streamShips the ships of the streams that were seen to leave
 */
record Departures(List<ShipStream> streams, List<Spaceship> ships, List<Spaceship> streamShips) {

    /** Ships that keep leaving on one lane, on average so many generations apart. */
    record ShipStream(Lane lane, double spacing) {}

    static Departures of(SteadyState... states) {
        List<ShipStream> streams = new ArrayList<>();
        List<Spaceship> ships = new ArrayList<>();
        List<Spaceship> streamShips = new ArrayList<>();
        for (SteadyState state : states) {
            state.streams()
                    .forEach(
                            (lane, fired) -> streams.add(new ShipStream(lane, (double) state.period() / fired.size())));
            state.ships().forEach(ship -> (state.streams().containsKey(ship.lane()) ? streamShips : ships).add(ship));
            state.streams().values().forEach(streamShips::addAll);
        }
        return new Departures(streams, ships, streamShips);
    }

    /** The departures that the others do not have. */
    Departures minus(Departures others) {
        return new Departures(
                without(streams, others.streams),
                without(ships, others.ships),
                without(streamShips, others.streamShips));
    }

    private static <T> List<T> without(List<T> all, List<T> unwanted) {
        return all.stream().filter(item -> !unwanted.contains(item)).toList();
    }
}
