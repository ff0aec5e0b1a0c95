package life.analysis.outcome;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.Census;
import life.analysis.Classification;
import life.analysis.objects.Periods;
import life.analysis.outcome.Outcome.Verdict;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Rule;

/**
 * Finds the outcome of an encounter, by comparing the board at the horizon with what each side would have become alone.
 *
 * <p>If the board is the union of the two, they have not reacted. If it has only lost spaceships, the reaction is clean.
 * A stream that is being eaten makes sparks, so that test is tried on 64 consecutive generations. Otherwise the objects
 * that neither side would have had are counted.
 */
final class OutcomeJudge {

    private static final int WINDOW = 64;

    /** The generations for which debris must stay undisturbed to count as left over. */
    private static final int CONFIRMATION = 256;

    /** Objects are told apart only under two-state rules, on boards up to this population. */
    static final int MAX_POPULATION = 4000;

    private static final int MAX_COMMON_PERIOD = 8192;

    /** The period of the glider and the other common spaceships. */
    private static final int SHIP_PERIOD = 4;

    /** One generation of the board, and of each side alone on the infinite plane. */
    private record Comparison(Board together, Reactant rest, Reactant piece) {

        boolean bothSurvive() {
            return rest.survivesOn(together) && piece.survivesOn(together);
        }

        int guns() {
            return (rest.isGun() ? 1 : 0) + (piece.isGun() ? 1 : 0);
        }
    }

    private final Encounter encounter;
    private final long horizon;
    private final Simulator simulator;

    OutcomeJudge(Encounter encounter, long horizon, Simulator simulator) {
        this.encounter = encounter;
        this.horizon = horizon;
        this.simulator = simulator;
    }

    /** The outcome, given the board with the piece as it is at the horizon. */
    Outcome judge(Moment end) {
        if (encounter.rest().board().isEmpty() || encounter.piece().isEmpty()) {
            return outcome(Verdict.UNKNOWN, "There is nothing for it to meet");
        }
        if (isUnaffected(end)) {
            boolean dies = alone(encounter.piece()).board().isEmpty();
            return outcome(
                    Verdict.NO_REACTION, dies ? "The piece dies out and changes nothing" : "They miss each other");
        }
        if (!canExamine(end)) {
            return outcome(
                    Verdict.REACTION,
                    "They react" + (hasTwoStates() ? "" : "; naming the result needs a two-state rule"));
        }
        return cleanOutcome(end).orElseGet(() -> otherOutcome(end));
    }

    /** The outcome if it is clean, given the board with the piece as it is at the horizon. */
    Optional<Outcome> cleanOutcome(Moment end) {
        if (!canExamine(end)) {
            return Optional.empty();
        }
        List<Moment> together = simulator.sequence(end, WINDOW);
        List<Moment> rest = simulator.sequence(onPlane(encounter.rest().board()), WINDOW);
        List<Moment> piece = simulator.sequence(onPlane(encounter.piece()), WINDOW);
        // Of the generations without sparks, the fullest is the one at which an eater has recovered.
        return IntStream.range(0, WINDOW)
                .boxed()
                .filter(i -> hasNothingNew(together.get(i), rest.get(i), piece.get(i)))
                .min(Comparator.comparingLong(i -> missing(together.get(i), rest.get(i), piece.get(i))))
                .flatMap(i -> describeClean(together.get(i), compare(together.get(i), rest.get(i), piece.get(i))));
    }

    /** Whether the board at the horizon is the union of what the two sides become alone. */
    boolean isUnaffected(Moment end) {
        Board rest = alone(encounter.rest().board()).board().living();
        return end.board()
                .living()
                .equals(rest.union(alone(encounter.piece()).board().living()));
    }

    private boolean hasTwoStates() {
        return encounter.together().automaton() instanceof Rule;
    }

    private boolean canExamine(Moment end) {
        return hasTwoStates() && Math.max(encounter.population(), end.board().populationAsLong()) <= MAX_POPULATION;
    }

    private Optional<Outcome> describeClean(Moment moment, Comparison found) {
        if (!found.bothSurvive()) {
            return Optional.empty();
        }
        if (found.guns() > 0) {
            return describeStreams(moment, found);
        }
        List<Board> ofRest = found.rest.shipsMissingFrom(found.together);
        List<Board> ofPiece = found.piece.shipsMissingFrom(found.together);
        if (!ofRest.isEmpty() && !ofPiece.isEmpty()) {
            return Optional.of(outcome(Verdict.CLEAN, "They destroy each other and leave nothing"));
        }
        List<Board> eaten = ofRest.isEmpty() ? ofPiece : ofRest;
        Reactant eater = ofRest.isEmpty() ? found.rest : found.piece;
        return eaten.isEmpty() || !eater.hasBody()
                ? Optional.empty()
                : Optional.of(outcome(
                        Verdict.CLEAN,
                        Wording.eaten(eaten.stream()
                                .map(ship -> classify(moment.with(ship)))
                                .toList())));
    }

    /** Runs on for a common period of both sides, to see whether the population still grows as fast. */
    private Optional<Outcome> describeStreams(Moment moment, Comparison found) {
        long period = lcm(lcm(found.rest.period(), found.piece.period()), SHIP_PERIOD);
        if (period > MAX_COMMON_PERIOD) {
            return Optional.empty();
        }
        Moment later = simulator.after(moment, period);
        Moment rest = simulator.after(found.rest.moment(), period);
        Moment piece = simulator.after(found.piece.moment(), period);
        boolean losesMore = missing(later, rest, piece) > missing(moment, found.rest.moment(), found.piece.moment());
        if (!losesMore || !hasNothingNew(later, rest, piece)) {
            return Optional.empty();
        }
        long growth = later.board().populationAsLong() - moment.board().populationAsLong();
        if (growth > 0) {
            return Optional.of(outcome(Verdict.PARTLY_CLEAN, "Some ships are stopped, and others fly on"));
        }
        // The ships that are still to be stopped are in the same places a period later. Those that got past are not.
        boolean someEscaped = Stream.of(found.rest, found.piece)
                .anyMatch(side ->
                        !side.untouchedOn(moment.board()).minus(later.board()).isEmpty());
        String cancelled = someEscaped ? "The streams cancel, after some ships escape" : "The streams cancel";
        String stopped = found.guns() == 2 ? cancelled : "The stream is eaten";
        return growth == 0 ? Optional.of(outcome(Verdict.CLEAN, stopped)) : Optional.empty();
    }

    private Outcome otherOutcome(Moment end) {
        Comparison found = compare(end, onPlane(encounter.rest().board()), onPlane(encounter.piece()));
        boolean restDestroyed = found.rest.isDestroyedGunOn(found.together);
        boolean pieceDestroyed = found.piece.isDestroyedGunOn(found.together);
        if (restDestroyed || pieceDestroyed) {
            String one = found.guns() == 2 ? "One gun is destroyed" : "The gun is destroyed";
            return outcome(Verdict.REACTION, restDestroyed && pieceDestroyed ? "Both guns are destroyed" : one);
        }
        Moment left = end.with(end.board()
                .minus(found.rest.untouchedOn(found.together))
                .minus(found.piece.untouchedOn(found.together)));
        if (end.board().isEmpty()) {
            return outcome(Verdict.REACTION, "Nothing is left");
        }
        boolean onlyThePiece = found.rest.survivesOn(found.together) && !found.piece.survivesOn(found.together);
        if (left.board().isEmpty()) {
            return outcome(
                    Verdict.REACTION, onlyThePiece ? "The piece is destroyed" : "They react and leave nothing new");
        }
        if (!simulator.separate(left).rest().isEmpty() || !staysApart(left, end)) {
            return outcome(Verdict.REACTION, "They react, and have not settled");
        }
        Census census = Census.of(left, simulator.engine(), simulator.token());
        String lead = onlyThePiece && found.rest.isGun() ? "The piece is destroyed, leaving " : "They leave ";
        return outcome(
                Verdict.REACTION, census.unsettled().isEmpty() ? lead + Wording.list(census.entries()) : "They react");
    }

    /** Whether a part of a board goes on without touching the rest, which a stream that is about to hit it does not. */
    private boolean staysApart(Moment part, Moment whole) {
        Moment others = whole.with(whole.board().minus(part.board()));
        Board apart = simulator
                .after(part, CONFIRMATION)
                .board()
                .union(simulator.after(others, CONFIRMATION).board());
        return simulator.after(whole, CONFIRMATION).board().equals(apart);
    }

    private Comparison compare(Moment together, Moment rest, Moment piece) {
        return new Comparison(
                together.board(),
                Reactant.of(encounter.rest().board(), rest, simulator),
                Reactant.of(encounter.piece(), piece, simulator));
    }

    /** Whether every cell belongs to one side alone, or was there at the start. */
    private boolean hasNothingNew(Moment together, Moment rest, Moment piece) {
        return together.board()
                .minus(rest.board())
                .minus(piece.board())
                .minus(encounter.together())
                .isEmpty();
    }

    private static long missing(Moment together, Moment rest, Moment piece) {
        return rest.board().union(piece.board()).minus(together.board()).populationAsLong();
    }

    private static long lcm(long a, long b) {
        return a / Periods.gcd(a, b) * b;
    }

    private Moment alone(Board side) {
        return simulator.after(encounter.rest().with(side), horizon);
    }

    /** Without edges, at which a stream would crash although the other side stops it earlier. */
    private Moment onPlane(Board side) {
        return alone(side.withEdges(Edges.INFINITE));
    }

    private Classification classify(Moment ship) {
        return Classification.of(ship, WINDOW, simulator.engine(), simulator.token());
    }

    private Outcome outcome(Verdict verdict, String text) {
        return new Outcome(verdict, text, horizon);
    }
}
