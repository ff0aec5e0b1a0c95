package life.search.appearance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import life.analysis.objects.Cycle;
import life.analysis.settle.EngineCursor;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;

/** The cells of one repeating object at any generation, worked out from one period of it, forwards or backwards. */
public final class Trajectory {

    /** The object's live cells in one generation, and the dead cells that touch them. */
    private record Phase(Board cells, List<Point> alive, List<Point> border) {

        static Phase of(Board cells) {
            List<Point> alive = cells.liveCells().toList();
            List<Point> border = alive.stream()
                    .flatMap(cell -> IntStream.range(0, 9).mapToObj(n -> cell.plus(n % 3 - 1, n / 3 - 1)))
                    .filter(cell -> !cells.isAlive(cell))
                    .distinct()
                    .toList();
            return new Phase(cells, alive, border);
        }
    }

    private final long start;
    private final Cycle cycle;
    private final List<Phase> phases;

    private Trajectory(long start, Cycle cycle, List<Phase> phases) {
        this.start = start;
        this.cycle = cycle;
        this.phases = phases;
    }

    /** The trajectory of a still life, an oscillator or a spaceship that is alone on its board. */
    static Trajectory ofPeriodic(Moment object, long period, Engine engine, CancellationToken token) {
        Moment later = new EngineCursor(engine, object).runTo(object.generation() + period, token);
        return of(object, Cycle.between(boundsOf(object), boundsOf(later), period), engine, token);
    }

    /** The trajectory of an object that is alone on its board. A phase includes what it has emitted in that period. */
    static Trajectory of(Moment object, Cycle cycle, Engine engine, CancellationToken token) {
        EngineCursor cursor = new EngineCursor(engine, object);
        List<Phase> phases = new ArrayList<>();
        while (phases.size() < cycle.period()) {
            phases.add(Phase.of(
                    cursor.runTo(object.generation() + phases.size(), token).board()));
        }
        return new Trajectory(object.generation(), cycle, phases);
    }

    /** The object's cells at this moment, if they are all alive on its board. */
    public Optional<Board> cellsAt(Moment moment) {
        Point shift = shiftAt(moment.generation());
        return Optional.of(phaseAt(moment.generation()).cells)
                .filter(cells -> isOn(moment) && !cells.isEmpty())
                .map(cells -> cells.translated(shift.x(), shift.y()));
    }

    Box boundsAt(long generation) {
        Point shift = shiftAt(generation);
        return phaseAt(generation).cells.bounds().orElseThrow().translated(shift.x(), shift.y());
    }

    boolean isOn(Moment moment) {
        return allAre(true, phaseAt(moment.generation()).alive, moment);
    }

    /** Whether the object is on the board, and no other live cell touches it. */
    boolean isSeparateOn(Moment moment) {
        return isOn(moment) && allAre(false, phaseAt(moment.generation()).border, moment);
    }

    private boolean allAre(boolean alive, List<Point> cells, Moment moment) {
        Point shift = shiftAt(moment.generation());
        return cells.stream().allMatch(cell -> moment.board().isAlive(cell.plus(shift.x(), shift.y())) == alive);
    }

    private Phase phaseAt(long generation) {
        return phases.get(Math.floorMod(generation - start, phases.size()));
    }

    private Point shiftAt(long generation) {
        long periods = Math.floorDiv(generation - start, cycle.period());
        return new Point(periods * cycle.dx(), periods * cycle.dy());
    }

    private static Box boundsOf(Moment object) {
        return object.board().bounds().orElseThrow();
    }
}
