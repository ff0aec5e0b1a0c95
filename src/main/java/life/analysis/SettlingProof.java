package life.analysis;

import java.util.List;
import java.util.function.BooleanSupplier;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/** The reason why a board is known to be settled, which can be tried on the generations before it. */
sealed interface SettlingProof {

    /** Whether an earlier moment of the same run looks as it must if it is settled. */
    boolean matches(Moment moment, BooleanSupplier cancelled);

    /** Whether it is settled. Once that is so, it stays so. */
    default boolean holdsAt(Moment moment, BooleanSupplier cancelled) {
        return matches(moment, cancelled);
    }

    Settling settlingAt(Moment first);

    /** The board as a whole returns to its shape. */
    record WholeBoardCycle(Cycle cycle, EngineCursor cursor) implements SettlingProof {

        @Override
        public boolean matches(Moment moment, BooleanSupplier cancelled) {
            Moment later = cursor.from(moment).runTo(moment.generation() + cycle.period(), cancelled);
            return CycleSearch.shapeOf(later.board()).equals(CycleSearch.shapeOf(moment.board()));
        }

        @Override
        public Settling settlingAt(Moment first) {
            return Settling.of(first, cycle.period(), new Point(cycle.dx(), cycle.dy()));
        }
    }

    /** The board is nothing but objects that never meet. */
    record IndependentObjects(List<PlacedObject> objects, SparseStepper stepper) implements SettlingProof {

        @Override
        public boolean matches(Moment moment, BooleanSupplier cancelled) {
            return PlacedObject.population(objects, moment.generation()) == PopulationLimit.population(moment.board())
                    && equalBoardAt(moment.board(), moment.generation());
        }

        /** Objects may fit and yet have a brush ahead of them, from which they will come out as they went in. */
        @Override
        public boolean holdsAt(Moment moment, BooleanSupplier cancelled) {
            return matches(moment, cancelled)
                    && CollisionCheck.neverInteract(objects, moment.generation(), stepper, cancelled);
        }

        @Override
        public Settling settlingAt(Moment first) {
            Edges edges = first.board().edges();
            long period = CollisionCheck.period(objects, edges);
            return edges.isFinite() && period != Periods.OVERFLOW
                    ? Settling.of(first, shortest(period, first), new Point(0, 0))
                    : Settling.of(first, period, shift(period, edges));
        }

        /** Spaceships that are evenly spaced round a torus take each other's places before they regain their own. */
        private long shortest(long period, Moment first) {
            long ships =
                    objects.stream().filter(object -> object.velocity().moves()).count();
            long shortest = period;
            for (long factor = 2; factor <= ships; factor++) {
                while (shortest % factor == 0 && equalBoardAt(first.board(), first.generation() + shortest / factor)) {
                    shortest /= factor;
                }
            }
            return shortest;
        }

        private @Nullable Point shift(long period, Edges edges) {
            List<Point> shifts = objects.stream()
                    .map(object -> object.velocity().over(period))
                    .map(cycle -> new Point(edges.width() == 0 ? cycle.dx() : 0, edges.height() == 0 ? cycle.dy() : 0))
                    .distinct()
                    .toList();
            return shifts.size() == 1 ? shifts.get(0) : null;
        }

        private boolean equalBoardAt(Board board, long generation) {
            return stepper.onPlane(stepper.cellsOf(objects, generation).toTree(), generation)
                    .withEdges(board.edges())
                    .equals(board);
        }
    }
}
