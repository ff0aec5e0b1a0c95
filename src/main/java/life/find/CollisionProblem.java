package life.find;

import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Orientation;
import life.core.error.RefusalException;
import life.find.collision.Collisions;
import life.find.collision.FlyingGlider;
import life.format.Apgcode;

/** See {@link Problem#collision}. */
final class CollisionProblem extends Problem {
    private static final int MAX_PERIOD = 120;
    private static final int MAX_POPULATION = 500;
    private static final int LAST_GENERATION =
            Collisions.LEAD + Collisions.LAST_ARRIVAL + Collisions.DURATION + MAX_PERIOD;

    private final int gliders;

    CollisionProblem(Moment object, int gliders) {
        super(object);
        RefusalException.require(gliders == 2 || gliders == 3, "the number of gliders must be 2 or 3");
        RefusalException.require(
                FlyingGlider.fliesUnder(rule),
                "collisions need a rule that has Conway's glider and is the same in every orientation, which " + rule
                        + " is not");
        RefusalException.require(!given.board().isEmpty(), "there is no object to make");
        RefusalException.require(
                given.board().populationAsLong() <= MAX_POPULATION,
                "the object is too large: the limit is " + MAX_POPULATION + " live cells");
        this.gliders = gliders;
    }

    @Override
    public String goal() {
        return "collision of " + gliders + " gliders that leaves the object";
    }

    @Override
    public String limits() {
        return "within " + Collisions.DURATION + " generations and " + Collisions.RADIUS
                + " cells of where the first two meet"
                + (gliders == 2 ? "" : ", if the third arrives within " + Collisions.LAST_ARRIVAL + " generations");
    }

    @Override
    public void writeDimacs(Writer out) {
        throw new RefusalException("a collision is not found by a SAT solver, so it has no formula");
    }

    @Override
    Optional<Moment> search(List<Moment> earlier, int seed, CancellationToken token) {
        List<Board> shapes = phases(token).stream()
                .flatMap(phase -> Stream.of(Orientation.values()).map(phase::oriented))
                .toList();
        Set<String> shown = earlier.stream()
                .map(solution -> Apgcode.encode(List.of(solution.board())))
                .collect(Collectors.toSet());
        return new Collisions(rule)
                .find(gliders, shapes, start -> !shown.contains(Apgcode.encode(List.of(start))), token)
                .map(this::aimed);
    }

    private List<Board> phases(CancellationToken token) {
        List<Board> phases = new ArrayList<>(List.of(given.board()));
        for (Board next = given.board().next();
                !next.atOrigin().equals(given.board().atOrigin());
                next = next.next()) {
            token.throwIfCancelled();
            RefusalException.require(
                    phases.size() < MAX_PERIOD && next.populationAsLong() <= 2 * MAX_POPULATION,
                    "gliders can make only a still life, an oscillator or a spaceship, with a period of up to "
                            + MAX_PERIOD);
            phases.add(next);
        }
        return phases;
    }

    /** The collision, turned and moved so that the object first appears exactly as it was given. */
    private Moment aimed(Board start) {
        Board wanted = given.board().atOrigin();
        Box place = given.board().bounds().orElseThrow();
        Board board = start;
        for (int generation = 0; generation < LAST_GENERATION; generation++) {
            board = board.next();
            for (Orientation orientation : Orientation.values()) {
                if (board.populationAsLong() == wanted.populationAsLong()
                        && board.oriented(orientation).atOrigin().equals(wanted)) {
                    Box made = board.oriented(orientation).bounds().orElseThrow();
                    return new Moment(
                            start.oriented(orientation).translated(place.x() - made.x(), place.y() - made.y()), 0);
                }
            }
        }
        throw new IllegalStateException("the collision does not leave the object");
    }

    @Override
    boolean isSolvedBy(Moment solution) {
        return solution.board().populationAsLong() == 5L * gliders
                && Stream.iterate(solution.board(), Board::next)
                        .limit(LAST_GENERATION + 1)
                        .anyMatch(given.board()::equals);
    }
}
