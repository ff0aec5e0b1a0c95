package life.format;

import static life.format.Characters.startsWithIgnoringCase;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/** Reads Golly's Macrocell: a square on each line, made of earlier ones. What the file shares, the board shares too. */
final class MacrocellParser {

    private static final int LEAF_LEVEL = 3;
    private static final int LEAF_SIDE = 1 << LEAF_LEVEL;

    private final Text text;
    private final PatternBuilder draft;
    private final List<MacrocellNode> squares = new ArrayList<>();
    private final BitSet used = new BitSet();
    private boolean timeline;

    MacrocellParser(Text text, PatternBuilder draft) {
        this.text = text;
        this.draft = draft;
    }

    ParsedCells parse() throws IOException {
        text.readLine();
        while (text.skipBlanks()) {
            if (text.peek() == '#') {
                readRemark();
            } else if (!TrailingText.readIfNext(text, draft)) {
                draft.rule();
                squares.add(Characters.isDigit(text.peek()) ? readNode() : readLeaf());
                endLine();
            }
        }
        if (squares.isEmpty()) {
            return ParsedCells.positioned(Quadtree.EMPTY);
        }
        if (timeline) {
            draft.leaveOut("The recorded timeline was left out; only its last frame was kept.");
        } else if (used.cardinality() < squares.size() - 1) {
            draft.leaveOut("Some of the file's nodes are not part of the pattern, so it may have been cut short.");
        }
        // The south-east quarter of a file's root starts at (0, 1).
        return ParsedCells.positioned(squares.get(squares.size() - 1).centred().translated(0, 1));
    }

    private void readRemark() throws IOException {
        int line = text.line();
        String remark = text.readLine();
        if (startsWithIgnoringCase(remark, "#FRAME")) {
            timeline = true;
            draft.counted(remark);
        } else if (remark.matches("(?i)#G[^a-z]+")) {
            CommentLineParser.readGeneration(
                    CommentLineParser.plain(draft.counted(remark).substring(2)), line, draft);
        } else {
            CommentLineParser.apply(remark, line, draft);
        }
    }

    private MacrocellNode readLeaf() throws IOException {
        long cells = 0;
        int x = 0;
        int y = 0;
        do {
            int mark = text.next();
            if (mark != '$' && mark != '.' && mark != '*') {
                throw text.unexpected(mark, "a Macrocell cell");
            }
            if (y == LEAF_SIDE || (x == LEAF_SIDE && mark != '$')) {
                throw text.error("a Macrocell leaf has more than 8 rows or columns");
            }
            cells |= mark == '*' ? 1L << (y * LEAF_SIDE + x) : 0;
            x = mark == '$' ? 0 : x + 1;
            y += mark == '$' ? 1 : 0;
        } while (text.peek() > ' ' && !TrailingText.isClosingNext(text));
        return new MacrocellNode.Bits(LEAF_LEVEL, cells);
    }

    private MacrocellNode readNode() throws IOException {
        long level = Numbers.readCount(text);
        if (level > Node.MAX_LEVEL) {
            throw text.error("a node of level " + level + " is past the limit of " + Node.MAX_LEVEL
                    + " levels, which is " + Limits.COORDINATES);
        }
        if (level == 0) {
            throw text.error("a node cannot have level 0");
        }
        if (level == 1) {
            return new MacrocellNode.Bits(
                    1, readState() | readState() << 1 | (readState() | readState() << 1) << LEAF_SIDE);
        }
        int below = (int) level - 1;
        return MacrocellNode.of(readChild(below), readChild(below), readChild(below), readChild(below));
    }

    private long readState() throws IOException {
        text.skipSpaces();
        return draft.isAlive((int) Math.min(Numbers.readCount(text), Integer.MAX_VALUE), text.line()) ? 1 : 0;
    }

    private MacrocellNode readChild(int level) throws IOException {
        text.skipSpaces();
        long number = Numbers.readCount(text);
        if (number == 0) {
            return MacrocellNode.empty(level);
        }
        if (number > squares.size()) {
            throw text.error("node " + number + " is used before it is defined");
        }
        MacrocellNode child = squares.get((int) number - 1);
        if (child.level() != level) {
            throw text.error("node " + number + " has level " + child.level() + " where " + level + " is needed");
        }
        used.set((int) number);
        return child;
    }

    private void endLine() throws IOException {
        text.skipSpaces();
        if (!text.atLineEnd() && !TrailingText.isClosingNext(text)) {
            throw text.unexpected(text.peek(), "part of a Macrocell node");
        }
    }
}
