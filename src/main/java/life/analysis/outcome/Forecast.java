package life.analysis.outcome;

import life.analysis.outcome.Outcome.Rating;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.engine.Engine;

/** What will happen if a piece is put down. The trail is quick to find, and the outcome takes longer. */
public final class Forecast {

    /** A run stops early if the population grows beyond this. */
    static final int MAX_POPULATION = 1_000_000;

    /** Every third generation gives a glider an unbroken trail, and shows both phases of a blinker. */
    private static final int TRAIL_STRIDE = 3;

    private static final int MIN_GENERATIONS = 30;

    private final Encounter encounter;
    private final Simulator simulator;

    /** A forecast whose engine takes at most about so many bytes. */
    public Forecast(Encounter encounter, long bytes, CancellationToken token) {
        this.encounter = encounter;
        this.simulator = new Simulator(Engine.automatic(bytes), token);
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

    public Outcome outcome() {
        return isTooCrowded()
                ? new Outcome(Rating.UNKNOWN, "Too many cells to look ahead", 0)
                : new OutcomeJudge(encounter, simulator).judge();
    }

    private boolean isTooCrowded() {
        return encounter.horizon() < MIN_GENERATIONS;
    }
}
