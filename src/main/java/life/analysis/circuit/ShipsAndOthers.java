package life.analysis.circuit;

import java.util.List;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.PeriodicObject;
import life.analysis.objects.Topology;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;

/**
 * A board split into the spaceships that are in free flight, and its other cells.
 *
 * @param others the board without the ships
 * @param isSettled whether the board holds only objects of short periods, which will never interact
 */
public record ShipsAndOthers(List<Spaceship> ships, Board others, boolean isSettled) {

    private static final int MAX_PERIOD = 16;
    private static final int MAX_WORK = 50_000;

    /** No ships are looked for on a board with more cells. */
    private static final int MAX_POPULATION = 20_000;

    /** Splits a board on which ships {@linkplain Spaceship#canFindOn can be found}. */
    public static ShipsAndOthers of(Moment moment, CancellationToken token) {
        if (moment.board().populationAsLong() > MAX_POPULATION) {
            return new ShipsAndOthers(List.of(), moment.board(), false);
        }
        ObjectSeparation separation = ObjectSeparation.of(moment, MAX_PERIOD, MAX_WORK, token);
        List<PeriodicObject> moving = separation.objects().stream()
                .filter(object -> object.cycle().moves())
                .toList();
        Board cells = PeriodicObject.cellsOf(
                        moving, moment.generation(), new Topology(moment.board().edges()))
                .toBoard();
        boolean isHexagonal = moment.board().automaton().isHexagonal();
        return new ShipsAndOthers(
                moving.stream().map(object -> Spaceship.of(object, isHexagonal)).toList(),
                moment.board().minus(cells),
                separation.isSettled());
    }
}
