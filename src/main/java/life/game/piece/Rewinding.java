package life.game.piece;

import java.util.Optional;
import life.analysis.circuit.ShipsAndOthers;
import life.analysis.circuit.Spaceship;
import life.analysis.simulation.CycleSearch;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Moment;
import life.core.error.RefusalException;
import life.text.Counts;

/** Takes a pattern back in time without a history. That is possible if it repeats, apart from any spaceships in flight. */
final class Rewinding {

    private static final int MAX_PERIOD = 4096;
    private static final int MAX_POPULATION = 20_000;

    private Rewinding() {}

    /**
     * Cells on the infinite plane that become a pattern in so many generations.
     *
     * @throws RefusalException if none are found
     */
    static Board earlier(Moment pattern, long generations, Simulator simulator) {
        if (pattern.board().populationAsLong() > MAX_POPULATION) {
            throw new RefusalException("a piece of over " + Counts.grouped(MAX_POPULATION)
                    + " cells goes back only as far as it was advanced");
        }
        return asWhole(pattern, generations, simulator)
                .or(() -> shipByShip(new Moment(pattern.board().living(), 0), generations, simulator))
                .orElseThrow(() -> new RefusalException("the piece was not seen to repeat, so its past is not known"));
    }

    private static Optional<Board> asWhole(Moment pattern, long generations, Simulator simulator) {
        return new CycleSearch(pattern, MAX_PERIOD, 2 * MAX_POPULATION, simulator)
                .find()
                .map(cycle -> {
                    long periods = Math.floorDiv(-generations, cycle.period());
                    return simulator
                            .after(pattern, Math.floorMod(-generations, cycle.period()))
                            .board()
                            .translated(periods * cycle.dx(), periods * cycle.dy());
                });
    }

    /** The result is run forwards again, because something may have been in a ship's way. */
    private static Optional<Board> shipByShip(Moment pattern, long generations, Simulator simulator) {
        if (!Spaceship.canFindOn(pattern) || pattern.board().automaton().flashes()) {
            return Optional.empty();
        }
        ShipsAndOthers found = ShipsAndOthers.of(pattern, simulator.token());
        return asWhole(pattern.with(found.others()), generations, simulator)
                .map(others -> others.union(Spaceship.cellsOf(found.ships(), -generations)))
                .filter(earlier -> simulator
                        .after(pattern.with(earlier), generations)
                        .board()
                        .equals(pattern.board()));
    }
}
