package life.analysis.outcome;

import life.analysis.outcome.Outcome.Verdict;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.engine.Engine;

/**
 * What will happen if a piece is put down.
 *
 * @param trail the cells that are dead now, and alive at some time in the generations that were run
 */
public record Forecast(Board trail, Outcome outcome) {

    /** Every third generation gives a glider an unbroken trail, and shows both phases of a blinker. */
    private static final int TRAIL_STRIDE = 3;

    private static final int MIN_GENERATIONS = 30;

    /** The run stops early if the population grows beyond this. */
    private static final int MAX_POPULATION = 1_000_000;

    /** Runs the encounter for up to 4,000 generations, with an engine of at most about so many bytes. */
    public static Forecast of(Encounter encounter, long bytes, CancellationToken token) {
        long horizon = encounter.horizon();
        if (horizon < MIN_GENERATIONS) {
            return new Forecast(
                    encounter.together().cleared(), new Outcome(Verdict.UNKNOWN, "Too many cells to look ahead", 0));
        }
        Simulator simulator = new Simulator(Engine.automatic(bytes), token);
        Moment now = encounter.rest().with(encounter.together());
        Board trail = now.board().cleared();
        long done = 0;
        while (done < horizon && now.board().populationAsLong() <= MAX_POPULATION) {
            long stride = Math.min(TRAIL_STRIDE, horizon - done);
            now = simulator.after(now, stride);
            trail = trail.withState(now.board().living(), 1);
            done += stride;
        }
        return new Forecast(trail.minus(encounter.together()), new OutcomeJudge(encounter, done, simulator).judge(now));
    }
}
