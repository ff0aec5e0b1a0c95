package life.engine;

import java.util.function.Supplier;
import life.core.Moment;
import life.core.rule.LargerThanLifeRule;
import org.jspecify.annotations.Nullable;

/** Passes Larger than Life to one engine and all other rules to another. Only one is kept, so they share a budget. */
final class FamilyEngine implements Engine {

    private final Supplier<Engine> forRangeOne;
    private final Supplier<Engine> forLargerThanLife;
    private @Nullable Engine engine;
    private boolean runsLargerThanLife;

    /** Each supplier creates an engine, or throws a refusal. The first is for automata with a 3 × 3 neighbourhood. */
    FamilyEngine(Supplier<Engine> forRangeOne, Supplier<Engine> forLargerThanLife) {
        this.forRangeOne = forRangeOne;
        this.forLargerThanLife = forLargerThanLife;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        boolean isLargerThanLife = start.board().automaton() instanceof LargerThanLifeRule;
        if (engine == null || runsLargerThanLife != isLargerThanLife) {
            engine = (isLargerThanLife ? forLargerThanLife : forRangeOne).get();
            runsLargerThanLife = isLargerThanLife;
        }
        return engine.advance(start, generations, watcher);
    }
}
