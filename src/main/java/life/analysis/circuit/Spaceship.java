package life.analysis.circuit;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import life.analysis.objects.CellList;
import life.analysis.objects.Cycle;
import life.analysis.objects.PeriodicObject;
import life.analysis.objects.Periods;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.core.rule.Rule;

/**
 * A spaceship's whole flight, as if nothing had ever been or would be in its way. So one ship is equal to itself at whichever
 * generation it was found.
 *
 * @param phases its cells in each generation of one period, from generation 0
 * @param isHexagonal whether its rule is, which changes the name of its direction
 */
public record Spaceship(List<CellList> phases, Cycle cycle, boolean isHexagonal) {

    /** Within this many generations and cells from the origin, the sums of coordinates here cannot overflow. */
    private static final long MAX_DISTANCE = 1_000_000_000_000_000L;

    /** The ship that is all of a board, if it is one. */
    public static Optional<Spaceship> of(Moment moment, CancellationToken token) {
        return Optional.of(moment)
                .filter(Spaceship::canFindOn)
                .map(alone -> ShipsAndOthers.of(alone, token))
                .filter(found -> found.ships().size() == 1 && found.others().isEmpty())
                .map(found -> found.ships().get(0));
    }

    static Spaceship of(PeriodicObject object, boolean isHexagonal) {
        List<CellList> phases = LongStream.range(0, object.cycle().period())
                .mapToObj(object::at)
                .toList();
        return new Spaceship(phases, object.cycle(), isHexagonal);
    }

    /** Ships are followed under a two-state rule in which empty space stays empty or flashes, and not too far from the origin. */
    public static boolean canFindOn(Moment moment) {
        Box near = Box.around(new Point(0, 0), MAX_DISTANCE);
        return moment.board().automaton() instanceof Rule rule
                && !rule.fillsEmptySpace()
                && moment.generation() <= MAX_DISTANCE
                && moment.board().bounds().map(near::contains).orElse(true);
    }

    /** The cells of some ships at a generation. */
    public static Board cellsOf(List<Spaceship> ships, long generation) {
        return ships.stream()
                .map(ship -> ship.at(generation).toBoard())
                .reduce(Board.empty(Edges.INFINITE), Board::union);
    }

    public CellList at(long generation) {
        long periods = Math.floorDiv(generation, phases.size());
        return phases.get(Math.floorMod(generation, phases.size()))
                .translated(periods * cycle.dx(), periods * cycle.dy());
    }

    public Lane lane() {
        long factor = Periods.gcd(cycle.dx(), cycle.dy());
        return Lane.of(
                new Point(cycle.dx() / factor, cycle.dy() / factor),
                phases.stream().flatMap(List::stream),
                isHexagonal);
    }

    /**
     * The generation at which it is level with the origin. Its front is averaged over a period, so a ship that is one
     * generation behind another has a timing of exactly one more.
     */
    public long timing() {
        Lane lane = lane();
        long fronts = phases.stream()
                .mapToLong(phase -> phase.stream().mapToLong(lane::along).max().orElseThrow())
                .sum();
        return -Math.floorDiv(fronts, lane.along(new Point(cycle.dx(), cycle.dy())));
    }

    /** The ship that is at generation 0 where this one is at another generation. */
    Spaceship from(long generation) {
        return new Spaceship(
                LongStream.range(0, cycle.period())
                        .mapToObj(age -> at(generation + age))
                        .toList(),
                cycle,
                isHexagonal);
    }

    Spaceship translated(Point shift) {
        return new Spaceship(
                phases.stream()
                        .map(phase -> phase.translated(shift.x(), shift.y()))
                        .toList(),
                cycle,
                isHexagonal);
    }

    Spaceship oriented(Orientation orientation) {
        Point motion = orientation.apply(new Point(cycle.dx(), cycle.dy()));
        return new Spaceship(
                phases.stream()
                        .map(phase -> CellList.of(
                                phase.stream().map(orientation::apply).toList()))
                        .toList(),
                new Cycle(cycle.period(), motion.x(), motion.y()),
                isHexagonal);
    }
}
