package life.engine.hash.leaf;

import life.core.Automaton;
import life.core.Rule;
import life.core.automaton.GenerationsRule;
import life.core.automaton.HistoryRule;

/** The base case of HashLife's recursion: it runs the cells of four leaves, and keeps the central leaf. */
public interface BaseCase {

    /** The fastest base case for an automaton with a 3 × 3 neighbourhood. */
    static BaseCase of(Automaton automaton) {
        if (automaton instanceof Rule rule) {
            return new TwoStateBaseCase(rule);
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
