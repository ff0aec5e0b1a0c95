package life.analysis.settle;

import java.util.List;
import life.analysis.cells.PointIndex;
import life.analysis.cells.SparseStepper;
import life.analysis.objects.CollisionCheck;
import life.analysis.objects.Cycle;
import life.analysis.objects.PeriodicObject;
import life.analysis.objects.Periods;
import life.analysis.objects.Walls;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/** The evidence that a board is settled. It can be tested on earlier generations, to find the first settled one. */
public sealed interface SettlingProof {

    /** A quick test of an earlier moment of the same run. False means that it is not settled; true is not a proof. */
    boolean mayHoldAt(Moment moment, CancellationToken token);

    /** Whether an earlier moment of the same run is settled. If it is, so is every later one. */
    default boolean holdsAt(Moment moment, CancellationToken token) {
        return mayHoldAt(moment, token);
    }

    /** The period of the whole board from a settled moment, or {@link Periods#OVERFLOW}. */
    long period(Moment settled);

    /** The displacement of the whole board in one period, or null if its objects move apart. */
    @Nullable
    Point shift();

    /** The whole board repeats, possibly displaced. */
    record WholeBoardCycle(Cycle cycle, EngineCursor cursor) implements SettlingProof {

        @Override
        public boolean mayHoldAt(Moment moment, CancellationToken token) {
            Moment later = cursor.from(moment).runTo(moment.generation() + cycle.period(), token);
            return CycleSearch.haveSameShape(later.board(), moment.board());
        }

        @Override
        public long period(Moment settled) {
            return cycle.period();
        }

        @Override
        public Point shift() {
            return new Point(cycle.dx(), cycle.dy());
        }
    }

    /** The board consists only of periodic objects that never interact. */
    record IndependentObjects(List<PeriodicObject> objects, SparseStepper stepper) implements SettlingProof {

        @Override
        public boolean mayHoldAt(Moment moment, CancellationToken token) {
            return PeriodicObject.population(objects, moment.generation())
                            == moment.board().living().populationAsLong()
                    && objectsEqual(moment.board(), moment.generation());
        }

        /**
         * Matching cells is not enough: two objects may still interact later and emerge unchanged, so also check for
         * collisions.
         */
        @Override
        public boolean holdsAt(Moment moment, CancellationToken token) {
            return mayHoldAt(moment, token)
                    && CollisionCheck.neverInteract(objects, moment.generation(), stepper, token)
                    && Walls.of(moment.board()).neverTouch(objects, moment.generation(), stepper.topology(), token);
        }

        @Override
        public long period(Moment settled) {
            Edges edges = stepper.topology().edges();
            long period = CollisionCheck.period(objects, edges);
            return edges.isFinite() && period != Periods.OVERFLOW ? shortest(period, settled) : period;
        }

        /**
         * Spaceships that are evenly spaced round a torus swap places, so the board can repeat before each ship is
         * back.
         */
        private long shortest(long period, Moment first) {
            long ships =
                    objects.stream().filter(object -> object.cycle().moves()).count();
            long shortest = period;
            for (long factor = 2; factor <= ships; factor++) {
                while (shortest % factor == 0 && objectsEqual(first.board(), first.generation() + shortest / factor)) {
                    shortest /= factor;
                }
            }
            return shortest;
        }

        @Override
        public @Nullable Point shift() {
            Edges edges = stepper.topology().edges();
            long period = CollisionCheck.period(objects, edges);
            List<Point> shifts = objects.stream()
                    .map(object -> object.cycle().velocity().over(period))
                    .map(cycle -> new Point(edges.width() == 0 ? cycle.dx() : 0, edges.height() == 0 ? cycle.dy() : 0))
                    .distinct()
                    .toList();
            return shifts.size() == 1 ? shifts.get(0) : null;
        }

        /** Whether the objects, at a generation, have exactly the cells of the board. */
        private boolean objectsEqual(Board board, long generation) {
            PointIndex cells = PeriodicObject.cellsOf(objects, generation, stepper.topology());
            return stepper.onPlane(cells, generation).withEdges(board.edges()).equals(board.living());
        }
    }
}
