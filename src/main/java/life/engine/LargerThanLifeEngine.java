package life.engine;

import java.math.BigInteger;
import life.core.Board;
import life.core.Moment;
import life.core.rule.LargerThanLifeRule;
import life.engine.ltl.BlockUniverse;
import org.jspecify.annotations.Nullable;

/** Runs Larger than Life rules, one generation at a time. A call that starts from the last result has nothing to load. */
final class LargerThanLifeEngine implements Engine {

    /** The generations between two checks for a repeat. A check is cheap beside a step, and periods vary, so it is small. */
    private static final long COMPARISON_STRIDE = 4;

    private record LastRun(BlockUniverse universe, Moment result) {}

    private final long budget;
    private @Nullable LastRun lastRun;

    /** An engine that takes at most about this many bytes. */
    LargerThanLifeEngine(long budget) {
        this.budget = budget;
    }

    static Engine skippingCycles(long budget) {
        return new CycleSkippingEngine(new LargerThanLifeEngine(budget), COMPARISON_STRIDE);
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        long target = start.generationAfter(generations);
        BlockUniverse universe = universeAt(start);
        Stepper stepper = (generation, limit) -> {
            universe.step(generation);
            return 1;
        };
        long reached = Stepper.run(
                start.generation(), target, watcher, stepper, () -> BigInteger.valueOf(universe.population()));
        Moment result = new Moment(start.board().withPlanes(universe.planes()), reached);
        lastRun = new LastRun(universe, result);
        return result;
    }

    private BlockUniverse universeAt(Moment start) {
        LastRun last = lastRun;
        lastRun = null; // If anything is thrown, the universe is dropped.
        if (last != null && Stepper.continuesFrom(start, last.result)) {
            return last.universe;
        }
        Board board = start.board();
        BlockUniverse universe = last != null && last.result.board().cleared().equals(board.cleared())
                ? last.universe
                : new BlockUniverse((LargerThanLifeRule) board.automaton(), board.edges(), budget);
        universe.load(board.planes());
        return universe;
    }
}
