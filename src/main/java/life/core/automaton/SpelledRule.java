package life.core.automaton;

import java.util.Locale;
import java.util.function.IntPredicate;
import life.core.Automaton.Neighbours;
import life.core.MooreNeighbourhood;
import life.core.Rule;

/**
 * The two-state rule inside a multi-state one, with its spelling. The spelling also says which cells are adjacent, which
 * the rule's table alone does not.
 *
 * @param notation B/S with any final V or H, or MAP with 86, 22 or 6 characters
 */
public record SpelledRule(Rule rule, String notation) {

    private static final MooreNeighbourhood MOORE = new MooreNeighbourhood(0b111_101_111);
    private static final MooreNeighbourhood HEXAGONAL = new MooreNeighbourhood(0b110_101_011);
    private static final MooreNeighbourhood VON_NEUMANN = new MooreNeighbourhood(0b010_101_010);

    public static SpelledRule of(Rule rule) {
        return new SpelledRule(rule, rule.toString());
    }

    static SpelledRule parse(String text) {
        Rule rule = Rule.parse(text);
        boolean map = text.toLowerCase(Locale.ROOT).startsWith("map");
        return map ? new SpelledRule(rule, "MAP" + text.substring(3).replace("=", "")) : of(rule);
    }

    /** The neighbourhood in which exactly the adjacent cells are alive. */
    public MooreNeighbourhood adjacent() {
        if (isMap()) {
            return notation.length() == 3 + 6 ? VON_NEUMANN : notation.length() == 3 + 22 ? HEXAGONAL : MOORE;
        }
        return notation.endsWith("V") ? VON_NEUMANN : notation.endsWith("H") ? HEXAGONAL : MOORE;
    }

    boolean isMap() {
        return notation.startsWith("MAP");
    }

    boolean isHexagonal() {
        return adjacent().equals(HEXAGONAL);
    }

    /** Whether the centre is alive next, if the states that pass the test count as alive. */
    boolean givesLife(Neighbours cells, IntPredicate isAlive) {
        return rule.givesLife(MooreNeighbourhood.of(cells, isAlive));
    }

    /** The set of states in the adjacent cells. Bit s stands for state s, which must be below 32. */
    int adjacentStates(Neighbours cells) {
        MooreNeighbourhood adjacent = adjacent();
        int states = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                states |= adjacent.isAlive(dx, dy) ? 1 << cells.stateAt(dx, dy) : 0;
            }
        }
        return states;
    }

    /** A set in the form that {@link #adjacentStates} gives. */
    static int setOf(int... states) {
        int set = 0;
        for (int state : states) {
            set |= 1 << state;
        }
        return set;
    }

    /** Whether the background alternates between alive and dead: B0 without S8. */
    boolean flashes() {
        return rule.backgroundAt(0) != rule.backgroundAt(1);
    }

    /** See {@link Rule#against}. The spelling is kept for its adjacent cells. */
    SpelledRule against(boolean backgroundAlive) {
        return new SpelledRule(rule.against(backgroundAlive), notation);
    }

    /** The spelling before a suffix such as History. */
    String prefix() {
        return notation.equals("B3/S23") ? "Life" : notation;
    }
}
