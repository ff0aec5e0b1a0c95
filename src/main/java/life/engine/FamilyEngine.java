package life.engine;

import life.core.Automaton;
import life.core.Moment;
import life.core.Rule;
import life.core.automaton.LargerThanLifeRule;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/** Passes each board to the engine for its family of automata. Only the engine in use is kept, so they share a budget. */
final class FamilyEngine implements Engine {

    enum Family {
        /** A {@link Rule}, or a two-state automaton that is one under another name, such as W30. */
        TWO_STATE,
        /** Any other automaton with a 3 × 3 neighbourhood. */
        MULTI_STATE,
        LARGER_THAN_LIFE;

        static Family of(Automaton automaton) {
            if (automaton instanceof LargerThanLifeRule) {
                return LARGER_THAN_LIFE;
            }
            if (automaton.range() > 1) {
                throw new RefusalException(
                        "no engine can run " + automaton + ", whose cells see beyond their 8 neighbours");
            }
            return automaton.states() == 2 && automaton.baseRule().isPresent() ? TWO_STATE : MULTI_STATE;
        }
    }

    /** Creates the engine for a family, or refuses it. */
    @FunctionalInterface
    interface Factory {
        Engine create(Family family);
    }

    private final Factory factory;
    private @Nullable Family family;
    private @Nullable Engine engine;

    /** The last result, and the same under its plain rule. An engine continues a run only from the very board it gave. */
    private @Nullable Moment lastResult;

    private @Nullable Moment lastPlainResult;

    FamilyEngine(Factory factory) {
        this.factory = factory;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        Automaton automaton = start.board().automaton();
        if (engine == null || family != Family.of(automaton)) {
            engine = factory.create(Family.of(automaton));
            family = Family.of(automaton);
        }
        if (family != Family.TWO_STATE || automaton instanceof Rule) {
            return engine.advance(start, generations, watcher);
        }
        Moment plainStart = lastPlainResult != null && Advances.isSameResult(start, lastResult)
                ? lastPlainResult
                : start.with(start.board().living());
        lastPlainResult = engine.advance(plainStart, generations, watcher);
        lastResult = lastPlainResult.with(lastPlainResult.board().withAutomaton(automaton));
        return lastResult;
    }
}
