package life.analysis.growth;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import life.analysis.Census;
import life.analysis.Classification;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.cells.CellList;
import life.analysis.cells.PointIndex;
import life.analysis.objects.Cycle;
import life.analysis.objects.Periods;
import life.analysis.settle.EngineCursor;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;

/**
 * What a gun or a puffer does in one period: it comes back, possibly displaced, and there are some new objects.
 *
 * @param objects the new objects once they have settled, the commonest first
 */
public record Emission(Cycle cycle, List<Census.ObjectCount> objects) {

    /** A pattern's period may be a multiple of its population's, if its phases are rotations or mirror images. */
    private static final int MAX_PERIOD_FACTOR = 8;

    /**
     * Runs a growing pattern until it contains a copy of itself, and counts the rest.
     *
     * @param limit the longest period, and the longest that the new objects may take to settle
     */
    static Optional<Emission> of(
            Moment pattern, int populationPeriod, int limit, Engine engine, CancellationToken token) {
        CellList cells = CellList.of(pattern.board().liveCells().toList());
        EngineCursor cursor = new EngineCursor(engine, pattern);
        for (int period = 1; period <= Math.min(limit, MAX_PERIOD_FACTOR * populationPeriod); period++) {
            if (period / Periods.gcd(period, populationPeriod) <= MAX_PERIOD_FACTOR) {
                Moment later = cursor.runTo(pattern.generation() + period, token);
                Optional<Emission> emission = cycleOf(cells, later.board(), period)
                        .filter(cycle -> later.board().isBackgroundAlive()
                                == pattern.board().isBackgroundAlive())
                        .flatMap(cycle -> of(pattern, cycle, later, limit, engine, token));
                if (emission.isPresent()) {
                    return emission;
                }
            }
        }
        return Optional.empty();
    }

    /**
     * The new cells are settled alone. They count only if they do not interact with the copy: a gun may also contain
     * itself part of the way through its period, beside a block that it then uses up.
     */
    private static Optional<Emission> of(
            Moment pattern, Cycle cycle, Moment later, int limit, Engine engine, CancellationToken token) {
        Moment copy = later.with(pattern.board().translated(cycle.dx(), cycle.dy()));
        Moment emitted = later.with(later.board().minus(copy.board()));
        long end = later.generation() + limit;
        Function<Moment, Board> atEnd =
                from -> new EngineCursor(engine, from).runTo(end, token).board();
        return new SettlingSearch(emitted, engine)
                .find(end, token)
                .map(Settling::moment)
                .filter(ash -> !ash.board().isEmpty())
                .filter(ash -> atEnd.apply(copy).xor(atEnd.apply(later)).equals(atEnd.apply(ash)))
                .map(ash -> Census.of(ash, engine, token))
                .filter(census -> census.unsettled().isEmpty())
                .map(census -> new Emission(cycle, census.entries()));
    }

    /** Tries each live cell of the later board as the new position of the pattern's first cell. */
    private static Optional<Cycle> cycleOf(CellList pattern, Board later, int period) {
        PointIndex live = PointIndex.of(later);
        Point first = pattern.cell(0);
        return live.toList().stream()
                .map(cell -> new Cycle(period, cell.x() - first.x(), cell.y() - first.y()))
                .filter(cycle -> Math.max(Math.abs(cycle.dx()), Math.abs(cycle.dy())) <= period)
                .filter(cycle -> containsAll(live, pattern.translated(cycle.dx(), cycle.dy())))
                .findFirst();
    }

    private static boolean containsAll(PointIndex live, CellList pattern) {
        int found = 0;
        while (found < pattern.population() && live.indexOf(pattern.cell(found)) != PointIndex.ABSENT) {
            found++;
        }
        return found == pattern.population();
    }

    boolean isOnlySpaceships() {
        return objects.stream().allMatch(entry -> entry.classification().kind() == Classification.Kind.SPACESHIP);
    }
}
