package life.format.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import life.core.Board;
import life.format.common.Limits;
import life.format.input.Line;
import life.format.input.LineReader;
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
        for (Line line; (line = TrailingText.nextPatternLine(lines)) != null; ) {
            char first = line.text().charAt(0);
            if (first == '#') {
                parseComment(line);
            } else {
                pattern.rule();
                if (LineClassifier.isDigit(first)) {
                    nodes.add(parseBranch(line));
                } else {
                    parseLeaf(line);
                }
                lines.scan(this);
            }
        }
        if (hasTimeline) {
            pattern.addLoss("The recorded timeline was left out; only its last frame was kept.");
        } else if (usedNodes.cardinality() < nodes.size() - 1) {
            pattern.addLoss("Node " + usedNodes.nextClearBit(1)
                    + " is not part of the pattern, so it may have been cut short.");
        }
        return ParsedCells.positioned(
                nodes.isEmpty()
                        ? Board.builder().build()
                        : nodes.get(nodes.size() - 1).toBoard());
    }

    private void parseComment(Line line) {
        if (line.startsWith("#FRAME")) {
            hasTimeline = true;
        } else if (line.startsWith("#G") && line.text().matches("(?i)#G[^a-z]+")) {
            pattern.setGeneration(line.text().substring(2), line);
        } else {
            CommentLineParser.parse(line, pattern);
        }
    }

    private void parseLeaf(Line line) {
        char[] text = line.text().concat("\n").toCharArray();
        if (scan(text, 0, text.length) == 0) {
            String others = line.text().replaceAll("[.*$]", "");
            throw others.isEmpty()
                    ? line.error("a Macrocell leaf has more than 8 rows or columns")
                    : line.unexpected(others.codePointAt(0), "a Macrocell cell");
        }
    }

    /** Consumes a line if it is a valid leaf. Dead and live cells take the same branch, because soups are random. */
    @Override
    public int scan(char[] text, int from, int to) {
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
                nodes.add(new MacrocellNode.Bits(MacrocellNode.FILE_LEAF_LEVEL, cells));
                return i;
            } else {
                break;
            }
        }
        return from;
    }

    /** Parses "level nw ne sw se". At level 1 the four numbers are cell states, and above it node numbers. */
    private MacrocellNode parseBranch(Line line) {
        int[] numbers = parseFiveNumbers(line);
        int level = numbers[0];
        if (level == 0) {
            throw line.error("a node cannot have level 0");
        }
        if (level > MacrocellNode.MAX_LEVEL) {
            throw line.error("a node of level " + level + " is past the limit of " + MacrocellNode.MAX_LEVEL
                    + " levels, which is " + Limits.COORDINATES);
        }
        if (level == 1) {
            long cells = 0;
            for (int i = 0; i < 4; i++) {
                cells |= pattern.isAlive(numbers[i + 1], line) ? 1L << (i / 2 * LEAF_SIDE + i % 2) : 0;
            }
            return new MacrocellNode.Bits(1, cells);
        }
        return MacrocellNode.of(
                child(numbers[1], level - 1, line),
                child(numbers[2], level - 1, line),
                child(numbers[3], level - 1, line),
                child(numbers[4], level - 1, line));
    }

    private static int[] parseFiveNumbers(Line line) {
        String text = line.text();
        int[] numbers = new int[5];
        int last = 0;
        for (int i = 0; i < text.length() && last < numbers.length; i++) {
            char character = text.charAt(i);
            if (LineClassifier.isDigit(character)) {
                numbers[last] = (int) Math.min(numbers[last] * 10L + character - '0', Integer.MAX_VALUE);
            } else if (character != ' ') {
                throw line.unexpected(character, "part of a Macrocell node");
            } else if (text.charAt(i - 1) != ' ') {
                last++;
            }
        }
        if (last != numbers.length - 1) {
            throw line.error("a Macrocell node needs five numbers");
        }
        return numbers;
    }

    private MacrocellNode child(int number, int level, Line line) {
        if (number == 0) {
            return MacrocellNode.empty(level);
        }
        if (number > nodes.size()) {
            throw line.error("node " + number + " is used before it is defined");
        }
        MacrocellNode child = nodes.get(number - 1);
        if (child.level() != level) {
            throw line.error("node " + number + " has level " + child.level() + " where " + level + " is needed");
        }
        usedNodes.set(number);
        return child;
    }
}
