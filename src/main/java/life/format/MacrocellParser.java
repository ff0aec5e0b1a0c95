package life.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import life.format.quadtree.MacrocellNode;

/** Parses Golly's Macrocell format. Each line is a quadtree node, which refers to earlier nodes by number. */
final class MacrocellParser implements LineReader.Scanner {

    private static final int LEAF_SIDE = 1 << MacrocellNode.FILE_LEAF_LEVEL;

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final List<MacrocellNode> nodes = new ArrayList<>();
    private final BitSet usedNodes = new BitSet();
    private boolean hasTimeline;

    MacrocellParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
    }

    ParsedCells parse() throws IOException {
        lines.next();
        for (Line line; (line = lines.next()) != null; ) {
            if (line.startsWith("#")) {
                parseHashLine(line);
            } else if (line.isBlank() || parseNode(line)) {
                lines.scan(this);
            } else {
                lines.pushBack(List.of(line));
                break;
            }
        }
        if (hasTimeline) {
            pattern.addLoss("The recorded timeline was left out; only its last frame was kept.");
        } else if (usedNodes.cardinality() < nodes.size() - 1) {
            pattern.addLoss("Node " + usedNodes.nextClearBit(1)
                    + " is not part of the pattern, so it may have been cut short.");
        }
        MacrocellNode root = nodes.isEmpty() ? MacrocellNode.of(1, 0) : nodes.get(nodes.size() - 1);
        return ParsedCells.positioned(root.toBoard(ParsedCells.ANY_STATES));
    }

    private void parseHashLine(Line line) {
        if (line.startsWith("#FRAME")) {
            hasTimeline = true;
        } else if (line.text().matches("#[Gg][^a-zA-Z]++")) {
            pattern.setGeneration(line.text().substring(2), line);
        } else if (!line.startsWith(MacrocellNode.RULE_FILE_TAG) || !addToRuleFile(line)) {
            NotesParser.parse(line, pattern);
        }
    }

    /** Returns false if the pattern carries no rule file, so that the line is only a comment. */
    private boolean addToRuleFile(Line line) {
        String tagged = line.written().substring(line.written().indexOf('#'));
        int start = Math.min(tagged.length(), MacrocellNode.RULE_FILE_TAG.length() + 1);
        return pattern.rule().embed(line.number(), tagged.substring(start));
    }

    /** Returns false if the line is not a node. */
    private boolean parseNode(Line line) {
        char[] text = line.text().concat("\n").toCharArray();
        return scan(text, 0, text.length) > 0;
    }

    /** Consumes a line, up to its ending, if it is a well-formed node. */
    @Override
    public int scan(char[] text, int from, int to) {
        if (text[from] < '0' || text[from] > '9') {
            return scanLeaf(text, from, to);
        }
        int[] numbers = new int[5];
        int end = scanNumbers(text, from, to, numbers);
        if (end > from) {
            nodes.add(branch(numbers));
        }
        return end;
    }

    /** Dead and live cells share one branch, because in a soup the processor could not predict a choice between them. */
    private int scanLeaf(char[] text, int from, int to) {
        long cells = 0;
        int x = 0;
        int y = 0;
        for (int i = from; i < to; i++) {
            int mark = text[i];
            // '*' and '.' differ only in the bit of value 4, which '.' has set.
            if ((mark | 4) == '.' && x < LEAF_SIDE && y < LEAF_SIDE) {
                cells |= (~mark >> 2 & 1L) << (y * LEAF_SIDE + x++);
            } else if (mark == '$' && y < LEAF_SIDE) {
                x = 0;
                y++;
            } else if ((mark == '\n' || mark == '\r') && i > from) {
                nodes.add(MacrocellNode.of(MacrocellNode.FILE_LEAF_LEVEL, cells));
                return i;
            } else {
                break;
            }
        }
        return from;
    }

    private static int scanNumbers(char[] text, int from, int to, int[] numbers) {
        int last = 0;
        for (int i = from; i < to && last < numbers.length; i++) {
            if (text[i] >= '0' && text[i] <= '9') {
                numbers[last] = (int) Math.min(numbers[last] * 10L + text[i] - '0', Integer.MAX_VALUE);
            } else if (text[i] == ' ') {
                last += text[i - 1] == ' ' ? 0 : 1;
            } else if ((text[i] == '\n' || text[i] == '\r') && last == 4 && text[i - 1] != ' ') {
                return i;
            } else {
                break;
            }
        }
        return from;
    }

    /** Takes "level nw ne sw se". At level 1 the four numbers are cell states, and above it node numbers. */
    private MacrocellNode branch(int[] numbers) {
        int level = numbers[0];
        if (level == 0 || level > MacrocellNode.MAX_LEVEL) {
            throw lines.error("a node's level must lie between 1 and the limit of " + MacrocellNode.MAX_LEVEL
                    + " levels, which is " + Limits.COORDINATES);
        }
        if (level == 1) {
            int[] states = new int[4];
            Arrays.setAll(states, i -> pattern.stateFor(numbers[i + 1], lines));
            return MacrocellNode.ofStates(states);
        }
        return MacrocellNode.of(
                child(numbers[1], level - 1),
                child(numbers[2], level - 1),
                child(numbers[3], level - 1),
                child(numbers[4], level - 1));
    }

    private MacrocellNode child(int number, int level) {
        if (number == 0) {
            return MacrocellNode.of(level, 0);
        }
        if (number > nodes.size()) {
            throw lines.error("node " + number + " is used before it is defined");
        }
        MacrocellNode child = nodes.get(number - 1);
        if (child.level() != level) {
            throw lines.error("node " + number + " has level " + child.level() + " where " + level + " is needed");
        }
        usedNodes.set(number);
        return child;
    }
}
