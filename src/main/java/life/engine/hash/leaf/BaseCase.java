package life.engine.hash.leaf;

import java.util.Optional;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;

/** The base case of HashLife's recursion: it runs the cells of four leaves, and keeps the central leaf. */
public interface BaseCase {

    /** The fastest base case for an automaton with a 3 × 3 neighbourhood. */
    static BaseCase of(Automaton automaton) {
        Optional<Rule> base = automaton.baseRule();
        if (automaton.states() == 2 && base.isPresent()) {
            return new TwoStateBaseCase(base.get());
        }
        if (automaton instanceof GenerationsRule generations) {
            return new GenerationsBaseCase(generations);
        }
        if (automaton instanceof HistoryRule history && history.states() == HistoryRule.HISTORY_STATES) {
            return new HistoryBaseCase(history);
        }
        return new CachingBaseCase(automaton);
    }

    LeafFormat format();

    /**
     * Reads four leaves in reading order, and overwrites the first with their centre some generations later.
     *
     * @param generations 0, or a power of two up to half the side of a leaf
     * @param fromOdd whether the first generation is an odd one under a flashing background
     */
    void run(long[] leaves, int at, int generations, boolean fromOdd);
}
