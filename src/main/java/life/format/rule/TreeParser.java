package life.format.rule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.RuleTree;

/** Parses an {@code @TREE} section: three settings, and then a line for each node with its level and its children. */
final class TreeParser {

    private static final List<String> SETTINGS = List.of("num_states", "num_neighbors", "num_nodes");

    private TreeParser() {}

    static RuleTree parse(RuleSection section) {
        List<RuleLine> lines = section.body();
        Map<String, RuleLine> settings = new HashMap<>();
        lines.stream()
                .limit(SETTINGS.size())
                .filter(line -> line.text().contains("="))
                .forEach(line -> {
                    String[] parts = line.text().split("=", 2);
                    settings.put(parts[0].strip(), new RuleLine(line.number(), parts[1].strip()));
                });
        int states = setting("num_states", 2, Automaton.MAX_STATES, settings, section);
        int neighbours = setting("num_neighbors", 4, 8, settings, section);
        int count = setting("num_nodes", 1, RuleFiles.MAX_LENGTH / states, settings, section);
        if (neighbours != 4 && neighbours != 8) {
            throw section.heading().error("num_neighbors must be 4 or 8, not " + neighbours);
        }
        List<RuleLine> nodes = lines.subList(SETTINGS.size(), lines.size());
        if (nodes.size() != count) {
            throw lines.get(lines.size() - 1).error("num_nodes is " + count + ", but the tree has " + nodes.size());
        }
        List<Point> inputs = neighbours == 4 ? RuleTree.VON_NEUMANN_INPUTS : RuleTree.MOORE_INPUTS;
        return new RuleTree(states, inputs, children(nodes, states, inputs.size()));
    }

    private static int setting(String key, int least, int most, Map<String, RuleLine> settings, RuleSection section) {
        RuleLine value = settings.get(key);
        if (value == null) {
            throw section.heading().error("the tree needs a line '" + key + "=' above its nodes");
        }
        return value.parseNumber(value.text(), key, least, most);
    }

    private static int[] children(List<RuleLine> nodes, int states, int rootLevel) {
        int[] levels = new int[nodes.size()];
        int[] children = new int[nodes.size() * states];
        for (int node = 0; node < nodes.size(); node++) {
            RuleLine line = nodes.get(node);
            String[] numbers = line.text().split(" ", states + 2);
            if (numbers.length != states + 1) {
                throw line.error("a node needs its level and " + states + " more numbers, one for each state");
            }
            levels[node] = line.parseNumber(numbers[0], "a level", 1, rootLevel);
            for (int state = 0; state < states; state++) {
                children[node * states + state] = levels[node] == 1
                        ? line.parseNumber(numbers[state + 1], "a state", 0, states - 1)
                        : states * child(numbers[state + 1], line, levels, levels[node] - 1);
            }
        }
        if (levels[nodes.size() - 1] != rootLevel) {
            throw nodes.get(nodes.size() - 1).error("the last node must have level " + rootLevel);
        }
        return children;
    }

    /** Nodes that are not yet read have level 0, so they are refused too. */
    private static int child(String digits, RuleLine line, int[] levels, int level) {
        int child = line.parseNumber(digits, "a node's number", 0, levels.length - 1);
        if (levels[child] != level) {
            throw line.error("node " + child + " is not an earlier node of level " + level);
        }
        return child;
    }
}
