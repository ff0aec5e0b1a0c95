package life.format.parse;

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

    MacrocellParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
    }

    ParsedCells parse() throws IOException {
        boolean hasTimeline = false;
        lines.next();
        for (Line line; (line = lines.nextBeforeProse()) != null; ) {
            if (line.startsWith("#FRAME")) {
                hasTimeline = true;
            } else if (line.startsWith("#G")
                    && !line.from(2).isBlank()
                    && LineClassifier.count(line.text(), LineClassifier.LETTERS) == 1) {
                pattern.setGeneration(line.text().substring(2), line);
            } else if (line.startsWith("#")) {
                if (!line.startsWith(MacrocellNode.RULE_FILE_TAG) || !embed(line)) {
                    NotesParser.parse(line, pattern);
                }
            } else {
                pattern.rule().current();
                parseNode(line);
                lines.scan(this);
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

    private boolean embed(Line line) {
        String tagged = line.written().substring(line.written().indexOf('#'));
        int start = Math.min(tagged.length(), MacrocellNode.RULE_FILE_TAG.length() + 1);
        return pattern.rule().embed(line.number(), tagged.substring(start));
    }

    private void parseNode(Line line) {
        char[] text = line.text().concat("\n").toCharArray();
        if (scan(text, 0, text.length) == 0) {
            boolean isBranch = LineClassifier.isDigit(text[0]);
            int other = line.skip(0, isBranch ? "0123456789 " : ".*$");
            throw other < line.text().length()
                    ? line.unexpected(line.text().codePointAt(other), "part of a Macrocell node")
                    : line.error(
                            isBranch
                                    ? "a Macrocell node needs five numbers"
                                    : "a Macrocell leaf has more than 8 rows or columns");
        }
    }

    /** Consumes a line, up to its ending, if it is a well-formed node. */
    @Override
    public int scan(char[] text, int from, int to) {
        if (!LineClassifier.isDigit(text[from])) {
            return scanLeaf(text, from, to);
        }
        int[] numbers = new int[5];
        int end = scanNumbers(text, from, to, numbers);
        if (end > from) {
            nodes.add(branch(numbers));
        }
        return end;
    }

    /** Dead and live cells take the same path, because soups are random. */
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
            if (LineClassifier.isDigit(text[i])) {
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
