package life.analysis;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.core.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Finds the generation at which a board settles. It can be asked again and again, also after a cancellation, and goes
 * on from where it was. It is for one thread at a time.
 *
 * <p>A board that is settled stays so. Therefore it is enough to examine {@linkplain SettlingProbe checkpoints}, each
 * about a quarter further into the run than the last, until one has a {@link SettlingProof}, and then to bisect.
 */
public final class SettlingSearch {

    /** How many generations ahead a search looks, unless the user asks for more. */
    public static final long USUAL_LIMIT = 100_000;

    private final Moment start;
    private final PopulationLimit populationLimit;
    private final EngineCursor cursor;

    /** The last checkpoint at which no proof was found. */
    private @Nullable SettlingProbe examined;

    private @Nullable SettlingProbe current;
    private @Nullable SettlingProof proof;
    private @Nullable Bisection matchSearch;
    private @Nullable Bisection proofSearch;
    private @Nullable Settling settling;
    private boolean givenUp;

    public SettlingSearch(Moment start) {
        this.start = start;
        this.populationLimit = PopulationLimit.from(start.board());
        this.cursor = new EngineCursor(start);
    }

    /** The settling, if it comes at or before a generation. The search may run ahead of that to make sure. */
    public Optional<Settling> upTo(long generation, BooleanSupplier cancelled) {
        long last = Math.min(generation, Moment.MAX_GENERATION);
        try {
            while (settling == null && !givenUp && (examined == null || searched() < last)) {
                runNextProbe(cancelled);
            }
        } catch (ArithmeticException pastCoordinateLimit) {
            givenUp = true;
        }
        return Optional.ofNullable(settling).filter(found -> found.moment().generation() <= generation);
    }

    /** Whether the board has grown too large to follow, so that an empty answer means "not known" from here on. */
    public boolean hasGivenUp() {
        return givenUp;
    }

    /** The last generation that has been examined and not found to be settled. */
    public long searched() {
        return lastExamined().generation();
    }

    /** Whether the population was on a steady rise at that generation, as a gun's is. */
    boolean isGrowing() {
        return examined != null && examined.isGrowing();
    }

    private Moment lastExamined() {
        return examined == null ? start : examined.moment();
    }

    private void runNextProbe(BooleanSupplier cancelled) {
        if (current == null) {
            Moment moment = examined == null ? start : examined.runToNext(cancelled);
            if (populationLimit.isExceededBy(moment.board())) {
                givenUp = true;
                return;
            }
            current = new SettlingProbe(moment, moment.generation() - start.generation(), cursor, populationLimit);
        }
        if (proof == null) {
            proof = current.prove(cancelled).orElse(null);
        }
        if (proof == null) {
            examined = current;
            current = null;
        } else {
            settling = proof.settlingAt(firstSettled(proof, current.moment(), cancelled));
        }
    }

    /** The quick half of the proof nearly always finds the moment, and then the whole proof is needed just once. */
    private Moment firstSettled(SettlingProof found, Moment proven, BooleanSupplier cancelled) {
        if (matchSearch == null) {
            matchSearch = new Bisection(found::matches, start, lastExamined(), proven, cursor);
        }
        if (proofSearch == null) {
            Moment earliest = matchSearch.find(cancelled);
            proofSearch = new Bisection(found::holdsAt, earliest, earliest, proven, cursor);
        }
        return proofSearch.find(cancelled);
    }
}
