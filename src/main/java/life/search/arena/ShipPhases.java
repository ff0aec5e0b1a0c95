package life.search.arena;

import java.util.List;
import java.util.stream.Stream;
import life.analysis.Classification;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;

/**
 * One period of a cluster that moves: a spaceship, or several that fly close together.
 *
 * @param phases the live cells in each generation; their number is even
 * @param box contains all the phases
 * @param dx how far it moves to the right in a period
 * @param dy how far it moves down in a period
 */
record ShipPhases(List<List<Point>> phases, Box box, long dx, long dy, List<Classification> objects) {

    /** The first phase must have its top-left corner at the origin. */
    static ShipPhases of(Moment first, int period, List<Classification> objects) {
        List<Board> boards = Stream.iterate(first, Moment::next)
                .limit(period + 1)
                .map(Moment::board)
                .toList();
        List<Board> phases = boards.subList(0, period);
        Box end = boards.get(period).bounds().orElseThrow();
        return new ShipPhases(
                phases.stream().map(phase -> phase.liveCells().toList()).toList(),
                phases.stream().reduce(Board::union).flatMap(Board::bounds).orElseThrow(),
                end.x(),
                end.y(),
                objects);
    }

    int period() {
        return phases.size();
    }
}
