package life.analysis.outcome;

import java.util.Optional;
import life.analysis.circuit.ShipsAndOthers;
import life.analysis.outcome.Outcome.Rating;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.engine.Engine;

/** What will happen if a piece is put down. The trail is quick to find, and the outcome takes longer. */
public final class Forecast {

    /** A run stops early if the population grows beyond this. */
    private static final int MAX_POPULATION = 1_000_000;

    /** Every third generation gives a glider an unbroken trail, and shows both phases of a blinker. */
    private static final int TRAIL_STRIDE = 3;

    /** The sides alone are compared with the whole at this interval. */
    private static final int COMPARISON_STRIDE = 7;

    private static final int MIN_GENERATIONS = 30;

    private final Encounter encounter;
    private final Simulator simulator;

    /** A forecast whose engine takes at most about so many bytes. */
    public Forecast(Encounter encounter, long bytes, CancellationToken token) {
        this(encounter, new Simulator(Engine.automatic(bytes), token));
    }

    Forecast(Encounter encounter, Simulator simulator) {
        this.encounter = encounter;
        this.simulator = simulator;
    }

    /** The cells that are dead now, and alive at some time in the next 4,000 generations at most. */
    public Board trail() {
        long horizon = isTooCrowded() ? 0 : encounter.horizon();
        Moment now = encounter.rest().with(encounter.together());
        Board trail = now.board().cleared();
        for (long done = 0; done < horizon && now.board().populationAsLong() <= MAX_POPULATION; done += TRAIL_STRIDE) {
            now = simulator.after(now, TRAIL_STRIDE);
            trail = trail.withState(now.board().living(), 1);
        }
        return trail.minus(encounter.together());
    }

    /** Finds whether the piece and the rest of the board react. A {@link Reaction} then says how. */
    public Outcome outcome() {
        if (isTooCrowded()) {
            return new Outcome(Rating.UNKNOWN, "Too many cells to look ahead", 0);
        }
        if (encounter.rest().board().isEmpty() || encounter.piece().isEmpty()) {
            return new Outcome(Rating.UNKNOWN, "There is nothing for it to meet", 0);
        }
        if (!encounter.canFollowShips()) {
            return noReaction(encounter.horizon(), false)
                    .orElse(new Outcome(Rating.REACTION, "They react", encounter.horizon()));
        }
        SteadyState end = SteadyState.of(encounter.startOf(encounter.together()), encounter.horizon(), simulator);
        return noReaction(end.examinedTo(), end.isFound())
                .or(this::ignoringEdges)
                .orElseGet(() -> new Reaction(encounter, end, simulator).outcome());
    }

    /**
     * The outcome, if the board stays the union of what the two sides become alone.
     *
     * @param isSteady whether the board is steady after these generations, so that the sides cannot meet later
     */
    private Optional<Outcome> noReaction(long generations, boolean isSteady) {
        Moment rest = encounter.rest();
        Moment piece = rest.with(encounter.piece());
        Moment together = rest.with(encounter.together());
        long done = 0;
        while (together.board()
                .living()
                .equals(rest.board().living().union(piece.board().living()))) {
            if (done == generations || together.board().populationAsLong() > MAX_POPULATION) {
                return Optional.of(new Outcome(Rating.NO_REACTION, noReactionText(piece.board(), isSteady), done));
            }
            long stride = Math.min(COMPARISON_STRIDE, generations - done);
            rest = simulator.after(rest, stride);
            piece = simulator.after(piece, stride);
            together = simulator.after(together, stride);
            done += stride;
        }
        return Optional.empty();
    }

    private String noReactionText(Board pieceAtEnd, boolean isSteady) {
        if (pieceAtEnd.isEmpty()) {
            return "The piece dies out and changes nothing";
        }
        if (!encounter
                .piece()
                .living()
                .intersection(encounter.rest().board().living())
                .isEmpty()) {
            return "They share cells, and neither is disturbed";
        }
        return isSteady ? "They miss each other" : "They do not meet";
    }

    /**
     * On a board with edges, a glider that is turned goes on to crash or to come round again, which says nothing about the
     * piece. So the outcome is that on the infinite plane, if the edges have made no difference to what stays there.
     */
    private Optional<Outcome> ignoringEdges() {
        if (encounter.together().edges().isInfinite()) {
            return Optional.empty();
        }
        Encounter onPlane = encounter.onPlane();
        SteadyState end = SteadyState.of(onPlane.startOf(onPlane.together()), onPlane.horizon(), simulator);
        if (!end.isFound()
                || !staysWithinEdges(end)
                || new Forecast(onPlane, simulator)
                        .noReaction(end.examinedTo(), true)
                        .isPresent()) {
            return Optional.empty();
        }
        Outcome outcome = new Reaction(onPlane, end, simulator).outcome();
        String later = end.ships().isEmpty() ? "" : "; a ship later meets the edge";
        return Optional.of(new Outcome(outcome.rating(), outcome.text() + later, outcome.generations()));
    }

    /** Whether the real board comes to a steady state of the plane, apart from the ships that leave it. */
    private boolean staysWithinEdges(SteadyState end) {
        Board free = end.start().board();
        Board real = simulator
                .runTo(encounter.startOf(encounter.together()), end.start().generation())
                .board();
        return end.ships().isEmpty()
                ? real.hasSameCells(free)
                : ShipsAndOthers.of(end.start(), simulator.token())
                        .others()
                        .bounds()
                        .filter(box -> real.cropped(box).hasSameCells(free.cropped(box)))
                        .isPresent();
    }

    private boolean isTooCrowded() {
        return encounter.horizon() < MIN_GENERATIONS;
    }
}
