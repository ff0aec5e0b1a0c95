package life.analysis.outcome;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.circuit.Lane;
import life.analysis.circuit.ShipsAndOthers;
import life.analysis.circuit.Spaceship;
import life.analysis.objects.CellList;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Moment;

/**
 * Looks for spaceships that go round and round in a steady state. A ship that stays in the repeating area is in a loop, and
 * not in a gun's stream, if removing it leaves a gap that comes round again.
 */
record LoopSearch(SteadyState state, Simulator simulator) {

    /** The number of moments at which ships are looked for. At any one, all may be inside reflectors. */
    private static final int SAMPLES = 8;

    /** The period of a loop that has a ship where none of the other states has one in the same generation. */
    Optional<Integer> periodOfLoopNotIn(List<SteadyState> others) {
        long first = others.stream()
                .mapToLong(other -> other.start().generation())
                .reduce(state.start().generation(), Math::max);
        for (int sample = 0; sample < Math.min(SAMPLES, state.period()); sample++) {
            long generation = first + (long) sample * state.period() / SAMPLES + sample;
            Moment moment = simulator.runTo(state.core(), generation);
            List<Board> otherBoards = others.stream()
                    .map(other -> simulator.runTo(other.start(), generation).board())
                    .toList();
            List<CellList> ships =
                    oneShipPerLane(moment, ship -> otherBoards.stream().noneMatch(ship::isOn));
            if (!ships.isEmpty()) {
                return ships.stream()
                        .filter(ship -> !isReplaced(ship, moment))
                        .findFirst()
                        .map(ship -> periodOf(ship, moment));
            }
        }
        return Optional.empty();
    }

    /** On each lane, one of the ships in the repeating area that pass a test. */
    private List<CellList> oneShipPerLane(Moment moment, Predicate<CellList> test) {
        Map<Lane, CellList> byLane = new LinkedHashMap<>();
        for (Spaceship ship : ShipsAndOthers.of(moment, simulator.token()).ships()) {
            CellList cells = ship.at(moment.generation());
            if (cells.isOn(moment.board()) && state.area().contains(cells.box()) && test.test(cells)) {
                byLane.putIfAbsent(ship.lane(), cells);
            }
        }
        return List.copyOf(byLane.values());
    }

    /** Whether, once the ship is removed, another is in its place after each period, for as long as the state was examined. */
    private boolean isReplaced(CellList ship, Moment moment) {
        return Stream.iterate(
                        moment.with(moment.board().minus(ship.toBoard())), now -> simulator.after(now, state.period()))
                .skip(1)
                .limit(state.examinedTo() / state.period())
                .allMatch(now -> ship.isOn(now.board()));
    }

    /** The shortest interval at which a ship is in the same place. Other oscillators may make the board's period longer. */
    private int periodOf(CellList ship, Moment moment) {
        int length = state.period();
        List<Boolean> isThere = simulator
                .generationsFrom(moment)
                .limit(length)
                .map(now -> ship.isOn(now.board()))
                .toList();
        return IntStream.rangeClosed(1, length)
                .filter(period -> IntStream.range(0, length)
                        .allMatch(age -> isThere.get(age).equals(isThere.get((age + period) % length))))
                .findFirst()
                .orElseThrow();
    }
}
