package life.engine;

import java.util.function.Supplier;
import life.core.Automaton;
import life.core.Board;
import life.core.Moment;
import life.core.Rule;
import life.core.automaton.LargerThanLifeRule;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/** Passes each board to the engine for its family of automata. Only the engine in use is kept, so they share a budget. */
final class FamilyEngine implements Engine {

    private final Supplier<Engine> forRangeOne;
    private final Supplier<Engine> forLargerThanLife;
    private @Nullable Engine engine;
    private boolean runsLargerThanLife;

    /** The last result, and the same under its plain rule. An engine continues a run only from the very board it gave. */
    private @Nullable Moment lastResult;

    private @Nullable Moment lastPlainResult;

    /** Each supplier creates an engine, or throws a refusal. The first is for automata with a 3 × 3 neighbourhood. */
    FamilyEngine(Supplier<Engine> forRangeOne, Supplier<Engine> forLargerThanLife) {
        this.forRangeOne = forRangeOne;
        this.forLargerThanLife = forLargerThanLife;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        Automaton automaton = start.board().automaton();
        boolean isLargerThanLife = automaton instanceof LargerThanLifeRule;
        if (engine == null || runsLargerThanLife != isLargerThanLife) {
            engine = (isLargerThanLife ? forLargerThanLife : forRangeOne).get();
            runsLargerThanLife = isLargerThanLife;
        }
        if (isLargerThanLife || automaton instanceof Rule) {
            return engine.advance(start, generations, watcher);
        }
        if (automaton.states() == 2 && automaton.baseRule().isPresent()) {
            return advanceUnderPlainRule(engine, start, generations, watcher);
        }
        requireRunnable(start.board());
        return engine.advance(start, generations, watcher);
    }

    /** Runs an automaton that is a {@link Rule} under another name, such as W30, as that rule. */
    private Moment advanceUnderPlainRule(Engine plain, Moment start, long generations, Watcher watcher) {
        Moment plainStart = lastPlainResult != null && Advances.isSameResult(start, lastResult)
                ? lastPlainResult
                : start.with(start.board().living());
        lastPlainResult = plain.advance(plainStart, generations, watcher);
        lastResult = lastPlainResult.with(
                lastPlainResult.board().withAutomaton(start.board().automaton()));
        return lastResult;
    }

    /** Only an automaton that a program has written for itself can fail these checks. */
    private static void requireRunnable(Board board) {
        Automaton automaton = board.automaton();
        if (automaton.range() > 1) {
            throw new RefusalException(
                    "no engine can run " + automaton + ", whose cells see beyond their 8 neighbours");
        }
        if (!board.edges().isFinite()
                && automaton.against(board.isBackgroundAlive()).nextState((dx, dy) -> 0) != 0) {
            throw new RefusalException(automaton + " changes empty space, so it needs a bounded grid");
        }
    }
}
