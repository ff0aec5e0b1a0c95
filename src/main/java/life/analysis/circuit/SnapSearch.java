package life.analysis.circuit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.circuit.FlightPaths.Flight;
import life.analysis.objects.CellList;
import life.analysis.objects.Cycle;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;

/**
 * Finds the places near a piece where a part works on a board. The part's input is laid over a ship of the board, as that
 * will be at some generation, and the body is taken back by as many generations. The board is then run with the body, to
 * check that the ship does arrive, and that nothing has disturbed either of them by then.
 */
public final class SnapSearch {

    /** A piece snaps if its middle is within this many cells of the lane, or of where it would go. */
    public static final int REACH = 10;

    /** A part slides by up to this many periods of its input, if its output then joins a lane that is in use. */
    private static final int SLIDE_TO_JOIN = 5;

    /** A stream's ships are in the way if they are within this many cells of the body's bounds. */
    private static final int CLEARANCE = 3;

    /** A part is tried with this many ships of a lane, if they follow the first within so many generations. */
    private static final int SHIPS_TRIED = 3;

    private static final int MAX_DELAY = 1000;
    private static final int MAX_WAIT = 20_000;

    /** Whether a part can snap where it floats, and if not, why. */
    public enum Status {
        SNAPS,
        /** No ship of the input's kind passes near the piece. */
        NO_LANE,
        /** The part does not survive the ships of the lane, or misses some, because of how they are spaced. */
        WRONG_SPACING,
        /** The ship would not arrive, or something else would hit the part first. */
        BLOCKED
    }

    /** The ways to snap, nearest first. */
    public record Ways(List<Snap> snaps, Status status) {}

    /** An oriented part with its input on a lane. */
    private record Alignment(Part part, Lane lane, Point shift) {

        Alignment slid(long periods) {
            Cycle cycle = part.input().cycle();
            return new Alignment(part, lane, shift.plus(periods * cycle.dx(), periods * cycle.dy()));
        }

        /** Slid until its middle is level with a cell. */
        Alignment levelWith(Point cell) {
            long perPeriod = lane.along(slid(1).shift) - lane.along(shift);
            return slid(Math.round((double) (lane.along(cell) - lane.along(middle())) / perPeriod));
        }

        Point middle() {
            return part.bounds().centre().plus(shift.x(), shift.y());
        }

        double distanceTo(Point cell) {
            return Math.hypot((double) (middle().x() - cell.x()), (double) (middle().y() - cell.y()));
        }
    }

    private final Board rest;
    private final Simulator simulator;
    private final FlightPaths paths;

    /** A search on the board without the piece, on which ships {@linkplain Spaceship#canFindOn can be found}. */
    public SnapSearch(Board rest, Simulator simulator) {
        this.rest = rest;
        this.simulator = simulator;
        this.paths = FlightPaths.of(rest, simulator);
    }

    /**
     * The part that a piece is, if any. Its input is the ship that it comes with, or else the ship of the board that it
     * receives where it is now, or else the one that the Library gives it.
     *
     * @param search makes the search on the piece's board, if that is needed
     */
    public static Optional<Part> partOf(Board piece, Supplier<SnapSearch> search, Simulator simulator) {
        return Part.withItsInput(piece, simulator)
                .or(() -> Part.phasesOf(piece, simulator)
                        .flatMap(phases -> search.get().partAtWork(phases).or(() -> LibraryParts.withBody(piece))));
    }

    /** The ways in which a part can snap, if it floats as this piece. On each lane, the piece's own orientation is first. */
    public Ways near(Part part, Board piece) {
        CellList cells = CellList.of(piece);
        Point middle = cells.box().centre();
        List<Part> orientations = part.orientations().stream()
                .sorted(Comparator.comparing(turned -> turned.phases().stream()
                        .noneMatch(phase -> CellList.of(phase).hasShapeOf(cells))))
                .toList();
        List<List<Alignment>> lanes = paths.byLane().keySet().stream()
                .map(lane -> alignments(orientations, lane, middle))
                .filter(ways -> ways.stream()
                        .anyMatch(way -> Math.min(way.distanceTo(middle), way.lane.distanceTo(middle)) <= REACH))
                .sorted(Comparator.comparingDouble(ways -> ways.stream()
                        .mapToDouble(way -> way.distanceTo(middle))
                        .min()
                        .orElseThrow()))
                .toList();
        List<Alignment> coping = lanes.stream()
                .filter(ways -> copes(part, ways.get(0).lane))
                .flatMap(List::stream)
                .toList();
        if (coping.isEmpty()) {
            return new Ways(List.of(), lanes.isEmpty() ? Status.NO_LANE : Status.WRONG_SPACING);
        }
        List<Snap> snaps =
                coping.stream().flatMap(way -> joiningOrAt(way).stream()).toList();
        return new Ways(snaps, snaps.isEmpty() ? Status.BLOCKED : Status.SNAPS);
    }

    /** A snap moved downstream by some periods of its input, or upstream, if the part works there. */
    public Optional<Snap> slid(Snap snap, int periods) {
        return snapAt(new Alignment(snap.part(), snap.lane(), snap.shift()).slid(periods));
    }

    private Optional<Part> partAtWork(List<Board> phases) {
        return paths.byLane().values().stream()
                .flatMap(flights -> flights.stream()
                        .flatMap(flight -> Part.hitBy(flight.ship(), phases, simulator).stream())
                        .limit(1))
                .filter(Part::recovers)
                .findFirst();
    }

    private List<Alignment> alignments(List<Part> orientations, Lane lane, Point middle) {
        Spaceship ship = flightsOn(lane).get(0).ship();
        List<Alignment> found = new ArrayList<>();
        for (Part part : orientations) {
            CellList input = part.input().at(0);
            for (CellList phase : ship.phases()) {
                if (part.input().cycle().equals(ship.cycle()) && phase.hasShapeOf(input)) {
                    Point shift = new Point(
                            phase.box().x() - input.box().x(),
                            phase.box().y() - input.box().y());
                    found.add(new Alignment(part, lane, shift).levelWith(middle));
                }
            }
        }
        return found;
    }

    private boolean copes(Part part, Lane lane) {
        long first = flightsOn(lane).get(0).timing();
        List<Long> delays = flightsOn(lane).stream()
                .map(flight -> flight.timing() - first)
                .filter(delay -> delay <= MAX_DELAY)
                .limit(SHIPS_TRIED)
                .toList();
        return delays.size() == 1 || part.copesWith(delays, simulator);
    }

    /** Prefers a place nearby from which an output flies on a lane of the board, as it must to close a loop. */
    private Optional<Snap> joiningOrAt(Alignment way) {
        Stream<Alignment> joining = outwardsTo(SLIDE_TO_JOIN)
                .mapToObj(way::slid)
                .filter(slid -> slid.part.outputs().stream()
                        .anyMatch(output -> paths.byLane()
                                .containsKey(output.translated(slid.shift).lane())));
        return Stream.concat(joining, Stream.of(way))
                .flatMap(place -> snapAt(place).stream())
                .findFirst();
    }

    /** 0, 1, -1, 2, -2 and so on. */
    public static IntStream outwardsTo(int limit) {
        return IntStream.rangeClosed(1, 2 * limit + 1).map(n -> n % 2 == 0 ? n / 2 : -(n / 2));
    }

    private Optional<Snap> snapAt(Alignment place) {
        Spaceship input = place.part.input().translated(place.shift);
        long inputTiming = input.timing();
        Box near =
                place.part.bounds().translated(place.shift.x(), place.shift.y()).grown(CLEARANCE);
        Board inTheWay = rest.cleared();
        for (Flight flight : flightsOn(place.lane)) {
            long arrival = flight.timing() - inputTiming;
            if (arrival >= flight.notBefore()) {
                return checked(place, arrival, inTheWay);
            }
            CellList now = flight.ship().at(0);
            if (now.isOn(rest) && now.box().intersection(near).isPresent()) {
                inTheWay = inTheWay.union(now.toBoard());
            }
        }
        return Optional.empty();
    }

    /** The snap, if the input is in place at this generation, and the body and the board have left each other alone. */
    private Optional<Snap> checked(Alignment place, long arrival, Board inTheWay) {
        Board body = place.part.bodyAt(-arrival).translated(place.shift.x(), place.shift.y());
        Moment others = new Moment(rest.minus(inTheWay), 0);
        if (arrival > MAX_WAIT || !body.intersection(others.board()).isEmpty()) {
            return Optional.empty();
        }
        Board alone = simulator.after(others, arrival).board();
        Board together = simulator
                .after(others.with(others.board().union(body)), arrival)
                .board();
        boolean works = place.part.input().translated(place.shift).at(0).isOn(alone)
                && rest.edges().box().contains(place.part.bounds().translated(place.shift.x(), place.shift.y()))
                && together.equals(alone.pasted(place.part.bodyAt(0), place.shift.x(), place.shift.y()));
        return works ? Optional.of(new Snap(place.part, place.shift, body, inTheWay)) : Optional.empty();
    }

    private List<Flight> flightsOn(Lane lane) {
        return paths.byLane().getOrDefault(lane, List.of());
    }
}
