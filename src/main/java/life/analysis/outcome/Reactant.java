package life.analysis.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.PeriodicObject;
import life.core.Board;
import life.core.Box;
import life.core.Moment;

/**
 * What one side of an encounter would be at some generation, had it run alone.
 *
 * @param ships its spaceships, each on a board of its own
 * @param stationary its still lifes and oscillators, each on a board of its own
 * @param mechanism its other cells, such as the moving parts of a gun
 * @param period after which the area where it started looks the same again, or 1 if that was not seen
 * @param isGun whether that area repeats while the population grows
 */
record Reactant(Moment moment, List<Board> ships, List<Board> stationary, Board mechanism, int period, boolean isGun) {

    private static final int MAX_PERIOD = 256;

    static Reactant of(Board start, Moment moment, Simulator simulator) {
        ObjectSeparation separation = simulator.separate(moment);
        List<Board> ships = new ArrayList<>();
        List<Board> stationary = new ArrayList<>();
        for (PeriodicObject object : separation.objects()) {
            Board cells = PeriodicObject.cellsOf(
                            List.of(object),
                            moment.generation(),
                            separation.stepper().topology())
                    .toBoard();
            (object.cycle().moves() ? ships : stationary).add(moment.board().withCellsOf(cells));
        }
        Box home = start.bounds().orElse(new Box(0, 0, 1, 1));
        Board atHome = moment.board().cropped(home);
        Moment later = moment;
        for (int period = 1; period <= MAX_PERIOD; period++) {
            later = simulator.after(later, 1);
            if (later.board().cropped(home).equals(atHome)) {
                boolean isGun = !atHome.isEmpty()
                        && !separation.rest().isEmpty()
                        && !ships.isEmpty()
                        && period > 2
                        && later.board().populationAsLong() > moment.board().populationAsLong();
                return new Reactant(moment, ships, stationary, separation.rest(), period, isGun);
            }
        }
        return new Reactant(moment, ships, stationary, separation.rest(), 1, false);
    }

    /** Whether it has anything besides spaceships. */
    boolean hasBody() {
        return !stationary.isEmpty() || !mechanism.isEmpty();
    }

    /** Whether everything but its spaceships is on a board of the same generation. */
    boolean survivesOn(Board board) {
        return isOn(board, mechanism) && stationary.stream().allMatch(object -> isOn(board, object));
    }

    /** Whether it is a gun, and most of its moving parts are missing from a board of the same generation. */
    boolean isDestroyedGunOn(Board board) {
        return isGun && 2 * mechanism.minus(board).populationAsLong() > mechanism.populationAsLong();
    }

    List<Board> shipsMissingFrom(Board board) {
        return ships.stream().filter(ship -> !isOn(board, ship)).toList();
    }

    /** Its objects that are whole on a board of the same generation. */
    Board untouchedOn(Board board) {
        return Stream.of(ships, stationary, List.of(mechanism))
                .flatMap(List::stream)
                .filter(object -> isOn(board, object))
                .reduce(board.cleared(), Board::union);
    }

    private static boolean isOn(Board board, Board object) {
        return object.minus(board).isEmpty();
    }
}
