package life.find.solver;

import life.core.MooreNeighbourhood;
import life.core.rule.Rule;

/**
 * What a rule implies about a transition that is partly known.
 *
 * <p>A <i>transition</i> is ten cells: positions 0 to 8 are a neighbourhood, numbered as the bits of a {@link
 * MooreNeighbourhood}, and position 9 is its centre one generation later. Its <i>state</i> has a base-3 digit for each
 * position: 0 for dead, 1 for alive and 2 for unknown. An eleventh digit is 1 if the background is alive.
 */
final class Implications {
    static final int POSITIONS = 10;
    static final int NEXT = 9;
    static final int UNKNOWN = 2;
    static final int[] WEIGHTS = {1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
    static final int STATES = 59049;

    /** In {@link #forced}, a state that breaks the rule whatever its unknown cells are. */
    static final int CONFLICT = -1;

    static final int ALIVE_BITS = 0x55555;

    /** For each state, bit 2i is set if the unknown position i must be alive, and bit 2i + 1 if it must be dead. */
    final int[] forced;

    /** For each state, bit 2i is set if position i is known to be alive, and bit 2i + 1 if it is known to be dead. */
    final int[] known;

    Implications(Rule rule) {
        int size = rule.backgroundAt(1) ? 2 * STATES : STATES;
        forced = new int[size];
        known = new int[size];
        int[] possible = new int[size];
        for (int first = 0; first < size; first += STATES) {
            fill(rule.against(first > 0), possible, first, NEXT, 0, 0);
        }
    }

    /** Fills the states that differ from this one at a position and those below, with known digits before unknown ones. */
    private void fill(Rule rule, int[] possible, int state, int position, int knownBits, int unknownWeight) {
        if (position >= 0) {
            int weight = WEIGHTS[position];
            fill(rule, possible, state, position - 1, knownBits | 2 << (2 * position), unknownWeight);
            fill(rule, possible, state + weight, position - 1, knownBits | 1 << (2 * position), unknownWeight);
            fill(rule, possible, state + UNKNOWN * weight, position - 1, knownBits, weight);
            return;
        }
        int values = unknownWeight > 0
                ? possible[state - unknownWeight] | possible[state - 2 * unknownWeight]
                : obeys(rule, knownBits) ? knownBits : 0;
        int either = values & values >> 1 & ALIVE_BITS;
        possible[state] = values;
        known[state] = knownBits;
        forced[state] = values == 0 ? CONFLICT : values & ~(3 * either) & ~knownBits;
    }

    private static boolean obeys(Rule rule, int knownBits) {
        int cells = 0;
        for (int position = 0; position < NEXT; position++) {
            cells |= (knownBits >> (2 * position) & 1) << position;
        }
        return rule.givesLife(new MooreNeighbourhood(cells)) == ((knownBits >> (2 * NEXT) & 1) == 1);
    }

    /** The state with a known position made unknown. The position and its value are given as a bit of {@link #known}. */
    static int forget(int state, int bit) {
        return state + (WEIGHTS[bit >> 1] << (bit & 1));
    }

    /** The reverse of {@link #forget}. */
    static int learn(int state, int bit) {
        return state - (WEIGHTS[bit >> 1] << (bit & 1));
    }
}
