package life.analysis;

import java.util.Optional;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.Walls;
import life.analysis.settle.Bisection;
import life.analysis.settle.EngineCursor;
import life.analysis.settle.SettlingProbe;
import life.analysis.settle.SettlingProof;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.error.CoordinateLimitException;
import life.engine.Engine;
import org.jspecify.annotations.Nullable;

/**
 * Finds the generation at which a board settles. A search can be asked again with a later limit, or after a
 * cancellation, and resumes where it stopped. It is not thread-safe.
 *
 * <p>A settled board stays settled, so not every generation needs a test. The search runs a {@link SettlingProbe} at
 * intervals that grow with the run, each about a quarter of its length so far, until one finds a {@link SettlingProof}.
 * A binary search between that probe and the one before then finds the first generation at which the proof holds.
 */
public final class SettlingSearch {

    /** How many generations ahead a search looks, unless the user asks for more. */
    public static final long DEFAULT_LIMIT = 100_000;

    private static final long MAX_POPULATION = 20_000_000;
    private static final long MAX_GROWTH = 1_000_000;

    /** A board that cannot be split into objects settles only by repeating as a whole, which growth makes unlikely. */
    private static final long MAX_GROWTH_OF_WHOLE = 20_000;

    /** A limit that can end a search without an answer. */
    public enum Limit {
        /** The board has too many cells to follow. */
        POPULATION,
        /** A cell would pass the coordinate limit. */
        COORDINATES
    }

    private final Moment start;
    private final long maxPopulation;
    private final EngineCursor cursor;
    private final Engine samplingEngine;

    /** The last probe that found no proof. */
    private @Nullable SettlingProbe examined;

    private @Nullable SettlingProbe current;
    private @Nullable SettlingProof proof;
    private @Nullable Bisection matchSearch;
    private @Nullable Bisection proofSearch;
    private @Nullable Settling settling;
    private @Nullable Limit limitReached;

    /** A search that runs the given engine. Other work may use the engine between calls. */
    public SettlingSearch(Moment start, Engine engine) {
        this(start, engine, engine);
    }

    /**
     * A search that samples the population on a second engine. That takes more memory, but is faster on long runs of
     * guns: samples are taken from a renumbered copy of the board, which an automatic engine treats as a new run, so it
     * would choose between tiles and HashLife afresh after each.
     */
    public SettlingSearch(Moment start, Engine engine, Engine samplingEngine) {
        this.samplingEngine = samplingEngine;
        this.start = Walls.withoutInertStates(start);
        this.maxPopulation = populationLimit(start.board());
        this.cursor = new EngineCursor(engine, this.start);
    }

    /** The population at which a search gives up. A finite board with an area of up to 20,000,000 may fill up. */
    static long populationLimit(Board start) {
        Edges edges = start.edges();
        long growth = ObjectSeparation.appliesTo(start) ? MAX_GROWTH : MAX_GROWTH_OF_WHOLE;
        return edges.isFinite() && (long) edges.width() * edges.height() <= MAX_POPULATION
                ? MAX_POPULATION
                : Math.min(start.living().populationAsLong(), MAX_POPULATION - growth) + growth;
    }

    /** How the board settles, if it does so at or before a generation. The search may run past that generation. */
    public Optional<Settling> find(long generation, CancellationToken token) {
        long last = Math.min(generation, Moment.MAX_GENERATION);
        try {
            while (settling == null && limitReached == null && (examined == null || searched() < last)) {
                runNextProbe(token);
            }
        } catch (CoordinateLimitException e) {
            limitReached = Limit.COORDINATES;
        }
        return Optional.ofNullable(settling).filter(found -> found.moment().generation() <= generation);
    }

    /** The limit at which the search gave up, if it has. From then on, an empty result means "not known". */
    public Optional<Limit> limitReached() {
        return Optional.ofNullable(limitReached);
    }

    /** The last generation that has been examined and not found to be settled. */
    public long searched() {
        return lastExamined().generation();
    }

    /** Whether the population was growing steadily at the last probe, as a gun's does. */
    boolean isGrowing() {
        return examined != null && examined.isGrowing();
    }

    private Moment lastExamined() {
        return examined == null ? start : examined.moment();
    }

    private void runNextProbe(CancellationToken token) {
        if (current == null) {
            Moment moment = examined == null ? start : examined.runToNext(token);
            if (moment.board().living().populationAsLong() > maxPopulation) {
                limitReached = Limit.POPULATION;
                return;
            }
            current = new SettlingProbe(moment, moment.generation() - start.generation(), cursor, maxPopulation);
        }
        if (proof == null) {
            proof = current.prove(samplingEngine, token).orElse(null);
        }
        if (proof == null) {
            examined = current;
            current = null;
        } else {
            Moment first = firstSettled(proof, current.moment(), token);
            settling = Settling.of(first, proof.period(first), proof.shift());
        }
    }

    /** Bisects with the quick test first. That almost always finds the answer, so the full proof runs only once. */
    private Moment firstSettled(SettlingProof found, Moment proven, CancellationToken token) {
        if (matchSearch == null) {
            matchSearch = new Bisection(found::mayHoldAt, start, lastExamined(), proven, cursor);
        }
        if (proofSearch == null) {
            Moment earliest = matchSearch.find(token);
            proofSearch = new Bisection(found::holdsAt, earliest, earliest, proven, cursor);
        }
        return proofSearch.find(token);
    }
}
