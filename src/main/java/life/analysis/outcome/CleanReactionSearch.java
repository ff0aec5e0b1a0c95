package life.analysis.outcome;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import life.analysis.circuit.Lane;
import life.analysis.circuit.ShipsAndOthers;
import life.analysis.circuit.Spaceship;
import life.analysis.objects.Walls;
import life.analysis.outcome.Outcome.Rating;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.text.Counts;

/**
 * Searches the places near a piece for one where it reacts {@linkplain Rating#CLEAN cleanly} with the rest of
 * the board. Four phases are enough, because moving a glider or a gun one cell along its lane shifts its timing by four.
 *
 * <p>The gliders of a dense stream leave no room for an eater between them, so those right beside the piece are removed.
 */
public final class CleanReactionSearch {

    /** The furthest that the piece is moved along each axis. */
    public static final int RADIUS = 10;

    private static final int PHASES = 4;
    private static final int MAX_TRIALS = 4000;

    /** A trial with more unexpected cells than this is rejected without a closer look. */
    private static final int MAX_SPARKS = 30;

    /** Unexpected cells that stay alive for this many generations are debris, and not the sparks of an eater. */
    private static final int SPARK_LIFETIME = 16;

    /** A stream's spaceships are in the way if they are within this many cells of the piece's bounds. */
    private static final int CLEARANCE = 3;

    private static final List<Point> OFFSETS_NEAREST_FIRST = IntStream.rangeClosed(-RADIUS, RADIUS)
            .boxed()
            .flatMap(dy -> IntStream.rangeClosed(-RADIUS, RADIUS).mapToObj(dx -> new Point(dx, dy)))
            .sorted(Comparator.comparingLong(offset -> offset.x() * offset.x() + offset.y() * offset.y()))
            .toList();

    /**
     * How to change the piece.
     *
     * @param orientation an index into the list of orientations
     * @param generations by which to advance it
     * @param inTheWay the gliders or other spaceships of a stream that must be removed to make room for it
     */
    public record Adjustment(int orientation, int generations, Point offset, Board inTheWay) {}

    /** One phase of the piece, and what that becomes if it runs alone to the {@linkplain Encounter#horizon horizon}. */
    private record Phase(int generations, Board cells, Board atHorizon) {}

    /** What the rest becomes by the horizon if it runs alone, and the spaceships that its guns have fired so far. */
    private record Target(long horizon, Board atHorizon, List<Board> stream) {

        Board shipsBeside(Board piece) {
            Optional<Box> near = piece.bounds().map(box -> box.grown(CLEARANCE));
            return stream.stream()
                    .filter(ship ->
                            near.filter(box -> !ship.cropped(box).isEmpty()).isPresent())
                    .reduce(piece.cleared(), Board::union);
        }
    }

    private final Moment rest;
    private final Simulator simulator;
    private final DoubleConsumer progress;
    private int trials;

    /** Searches against the board without the piece, on an engine of at most about {@code bytes}. Progress goes from 0 to 1. */
    public CleanReactionSearch(Moment rest, long bytes, CancellationToken token, DoubleConsumer progress) {
        this.rest = Walls.withoutInertStates(rest);
        this.simulator = new Simulator(Engine.automatic(bytes), token);
        this.progress = progress;
    }

    /**
     * The nearest clean place for the first orientation that has one, within 4,000 trials.
     *
     * @param orientations the piece at its present place, in each orientation to try
     * @throws RefusalException if the board is too large to search, has walls, or has a rule with more states
     */
    public Optional<Adjustment> find(List<Board> orientations) {
        if (!Spaceship.canFindOn(rest) || Walls.of(orientations.get(0)).exist()) {
            throw new RefusalException("the search needs a two-state rule, and no wall cells");
        }
        Encounter present = Encounter.adding(orientations.get(0), rest);
        if (present.population() > Encounter.MAX_POPULATION) {
            throw new RefusalException(
                    "the search works on boards of up to " + Counts.grouped(Encounter.MAX_POPULATION) + " cells");
        }
        long horizon = present.horizon();
        Moment restOnPlane = present.startOf(rest.board().withEdges(Edges.INFINITE));
        Moment restAtHorizon = simulator.after(restOnPlane, horizon);
        Target target = new Target(horizon, restAtHorizon.board(), streamShips(restOnPlane, horizon));
        Set<Board> tried = new HashSet<>();
        for (int orientation = 0; orientation < orientations.size(); orientation++) {
            Board piece = restAtHorizon.board().withCellsOf(orientations.get(orientation));
            Optional<Adjustment> found =
                    !piece.isEmpty() && tried.add(piece) ? find(orientation, piece, target) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The ships on the board that belong to a gun's stream. */
    private List<Board> streamShips(Moment start, long horizon) {
        Set<Lane> lanes = SteadyState.of(start, horizon, simulator).streams().keySet();
        return ShipsAndOthers.of(start, simulator.token()).ships().stream()
                .filter(ship -> lanes.contains(ship.lane()))
                .map(ship -> ship.at(start.generation()).toBoard())
                .toList();
    }

    private Optional<Adjustment> find(int orientation, Board piece, Target target) {
        List<Phase> phases = phasesOf(piece, target.horizon);
        for (Point offset : OFFSETS_NEAREST_FIRST) {
            for (Phase phase : phases) {
                if (++trials > MAX_TRIALS) {
                    return Optional.empty();
                }
                progress.accept((double) trials / MAX_TRIALS);
                Board moved = phase.cells.translated(offset.x(), offset.y());
                Board inTheWay = target.shipsBeside(moved);
                if (isClean(
                        moved,
                        rest.with(rest.board().minus(inTheWay)),
                        target.atHorizon.pasted(phase.atHorizon, offset.x(), offset.y()),
                        target.horizon)) {
                    return Optional.of(new Adjustment(orientation, phase.generations, offset, inTheWay));
                }
            }
        }
        return Optional.empty();
    }

    private List<Phase> phasesOf(Board piece, long horizon) {
        List<Phase> phases = new ArrayList<>();
        for (Moment phase :
                simulator.generationsFrom(rest.with(piece)).limit(PHASES).toList()) {
            if (!phases.isEmpty() && phase.board().hasSameCells(piece)) {
                break;
            }
            phases.add(new Phase(
                    phases.size(),
                    phase.board(),
                    simulator.after(rest.with(phase.board()), horizon).board()));
        }
        return phases;
    }

    /**
     * Whether the reaction at one place is clean. Cheap tests reject most places.
     * The others get a {@link Forecast}, so the one that the user sees agrees with the search.
     */
    private boolean isClean(Board piece, Moment others, Board ifTheyMiss, long horizon) {
        Encounter encounter = Encounter.adding(piece, others);
        if (encounter.together().populationAsLong() < others.board().populationAsLong() + piece.populationAsLong()) {
            return false; // It overlaps live cells or the edge.
        }
        Moment start = others.with(encounter.together());
        Moment end = simulator.after(start, horizon);
        Board unexpected = end.board().minus(ifTheyMiss).minus(start.board());
        return !end.board().hasSameCells(ifTheyMiss)
                && unexpected.populationAsLong() <= MAX_SPARKS
                && lasting(unexpected, end).isEmpty()
                && new Forecast(encounter, simulator).outcome().rating() == Rating.CLEAN;
    }

    private Board lasting(Board cells, Moment moment) {
        return simulator
                .generationsFrom(moment)
                .limit(SPARK_LIFETIME)
                .map(Moment::board)
                .reduce(cells, Board::intersection);
    }
}
