package life.engine;

import java.util.List;
import java.util.Random;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.GenerationsRule;
import life.core.rule.HistoryRule;
import life.core.rule.InvestigatorRule;
import life.core.rule.Rule;
import life.core.rule.RuleTree;
import life.core.rule.SampleRules;
import life.core.rule.WolframRule;
import life.engine.tile.RandomBoards;

/** Random automata of every family with a 3 × 3 neighbourhood, and soups for them. */
public final class RandomAutomata {

    /** The number of families that {@link #of} knows. */
    public static final int FAMILIES = 7;

    private static final List<Integer> STATES = List.of(2, 3, 3, 4, 4, 5, 8, 9, 29, 256);
    private static final List<String> BASES =
            List.of("B3/S23", "B2/S", "B2/S345", "B2-a/S12", "B2/S34H", "B13/S012V", "B0123478/S01234678");

    private RandomAutomata() {}

    /** An automaton of the family with this number, modulo {@link #FAMILIES}. It can run on the plane. */
    public static Automaton of(int family, Random random) {
        int states = STATES.get(random.nextInt(STATES.size()));
        return switch (family % FAMILIES) {
            case 0 -> new GenerationsRule(base(random, false), states);
            case 1 -> new HistoryRule(base(random, true), HistoryRule.HISTORY_STATES);
            case 2 -> new HistoryRule(base(random, true), HistoryRule.SUPER_STATES);
            case 3 -> new InvestigatorRule(base(random, true));
            case 4 -> tree(states, RuleTree.MOORE_INPUTS, random);
            case 5 -> tree(states, RuleTree.VON_NEUMANN_INPUTS, random);

            default ->
                random.nextBoolean() ? WolframRule.of(2 * random.nextInt(128)) : AutomatonNotation.parse("345/2/4");
        };
    }

    /** The board with a box refilled. Most of the new cells are in state 0 or 1, and the rest in any state. */
    public static Board withSoup(Board board, Box box, Random random) {
        BoardBuilder soup = new BoardBuilder();
        for (long y = box.y(); y <= box.bottom(); y++) {
            for (long x = box.x(); x <= box.right(); x++) {
                soup.add(
                        x,
                        y,
                        random.nextInt(
                                random.nextInt(4) == 0 ? board.automaton().states() : 2));
            }
        }
        return board.erased(box).union(soup.build(board.automaton(), board.edges()));
    }

    /** A rule tree with a few random nodes at each level, in which node 0 keeps empty space empty. */
    public static Automaton tree(int states, List<Point> inputs, Random random) {
        int nodesPerLevel = 4;
        int[] children = new int[((inputs.size() - 1) * nodesPerLevel + 1) * states];
        for (int i = 0; i < children.length; i++) {
            int level = i / states / nodesPerLevel;
            boolean keepsEmpty = i % (states * nodesPerLevel) == 0;
            int choice = keepsEmpty ? 0 : random.nextInt(level == 0 ? states : nodesPerLevel);
            children[i] = level == 0 ? choice : ((level - 1) * nodesPerLevel + choice) * states;
        }
        return SampleRules.tree("Random" + states, states, inputs, children);
    }

    private static Rule base(Random random, boolean allowsLiveBackground) {
        while (true) {
            Rule rule = random.nextBoolean()
                    ? Rule.parse(BASES.get(random.nextInt(BASES.size())))
                    : RandomBoards.rule(random);
            if (!rule.backgroundAt(1) || (allowsLiveBackground && rule.backgroundAt(0))) {
                return rule;
            }
        }
    }
}
