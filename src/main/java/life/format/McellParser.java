package life.format;

import java.io.IOException;
import java.util.Locale;
import life.core.Box;
import life.core.Edges;
import life.core.tree.Quadtree;
import life.format.Rulestring.States;

/** Reads the files of Mirek's Cellebration, in which every line starts with a keyword. */
final class McellParser {

    private static final int STATES_A_PREFIX = 24;

    private final Text text;
    private final PatternBuilder draft;
    private final RowBuilder cells = new RowBuilder();
    private final StringBuilder rule = new StringBuilder();
    private String game = "Life";

    private String gollyRule = "";
    private int ruleLine;
    private String board = "";
    private boolean wraps;
    private boolean ruleSettled;
    private long count;

    McellParser(Text text, PatternBuilder draft) {
        this.text = text;
        this.draft = draft;
    }

    ParsedCells parse() throws IOException {
        while (text.skipBlanks()) {
            if (text.peek() == '#') {
                readLine();
            } else if (!TrailingText.readIfNext(text, draft)) {
                throw text.unexpected(text.peek(), "the start of an MCell line");
            }
        }
        settleRule();
        Quadtree live = cells.build();
        if (board.isEmpty() || live.isEmpty() || draft.isGridChosen()) {
            return ParsedCells.framed(live, 0, 0);
        }
        Edges grid = draft.rule().edges();
        Box box = Box.around(live).orElseThrow();
        Quadtree moved = live.translated(offset(grid.width(), box.width()), offset(grid.height(), box.height()));
        return grid.box().contains(Box.around(moved).orElseThrow())
                ? ParsedCells.positioned(moved)
                : ParsedCells.framed(live, 0, 0);
    }

    private static long offset(int gridLength, long length) {
        return (gridLength + 1 - length) / 2 - gridLength / 2;
    }

    private void readLine() throws IOException {
        text.next();
        StringBuilder keyword = new StringBuilder();
        while (Character.isLetter(text.peek()) && keyword.length() < "CCOLORS".length()) {
            keyword.appendCodePoint(text.next());
        }
        String key = keyword.toString().toUpperCase(Locale.ROOT);
        if (key.equals("L")) {
            readRuns();
            return;
        }
        int line = text.line();
        String rest = draft.counted(text.readLine());
        String value = CommentLineParser.plain(rest);
        switch (key) {
            case "D" -> draft.addComment(rest.startsWith(" ") ? rest.substring(1) : rest);
            case "N" -> draft.addName(value);
            case "GAME" -> game = value;
            case "RULE" -> rule.append(value);
            case "GOLLY" -> gollyRule = value;
            case "BOARD" -> board = value.toLowerCase(Locale.ROOT).replace('x', ',');
            case "WRAP" -> wraps = !value.equals("0");
            case "DIV" -> noteDiversities(value);
            default -> {
                // The rest set colours and speed.
            }
        }
        if (key.equals("GAME") || key.equals("RULE") || key.equals("GOLLY") || ruleLine == 0) {
            ruleLine = line;
        }
    }

    private void noteDiversities(String value) {
        if (value.contains("act=1")) {
            draft.leaveOut("MCell's diversities were left out, so the pattern may run differently.");
        }
    }

    private void settleRule() throws PatternException {
        boolean known = game.equalsIgnoreCase("Life") || game.equalsIgnoreCase("Generations");
        if (!known && gollyRule.isEmpty() && !draft.isRuleChosen()) {
            throw PatternException.at(
                    ruleLine,
                    "rule " + Characters.quoted(rule.toString()) + ": MCell's family " + Characters.quoted(game)
                            + " is not supported, only two-state rules like B3/S23");
        }
        String name = gollyRule.isEmpty() ? rule.toString() : gollyRule;
        String grid = board.isEmpty() || name.contains(":") ? "" : (wraps ? ":T" : ":P") + board;
        draft.setRule(name + grid, ruleLine);
        draft.rule();
        ruleSettled = true;
    }

    private void readRuns() throws IOException {
        if (!ruleSettled) {
            settleRule();
        }
        while (!text.atLineEnd() && !TrailingText.isClosingNext(text)) {
            if (Characters.isDigit(text.peek())) {
                count = Numbers.withNextDigit(count, text);
            } else if (text.take('$')) {
                cells.down(takeCount());
            } else if (!text.take(' ')) {
                cells.add(!text.take('.') && isAlive(text.next()), takeCount());
            }
        }
    }

    private long takeCount() {
        long taken = Math.max(count, 1);
        count = 0;
        return taken;
    }

    /** MCell keeps a live cell's age as its state, so a state that is too high for the rule is alive. */
    private boolean isAlive(int tag) throws IOException {
        boolean prefixed = tag >= 'a' && tag <= 'j';
        int letter = prefixed && !text.atLineEnd() ? text.next() : tag;
        if (letter < 'A' || letter > 'X') {
            throw text.unexpected(letter, "an MCell cell");
        }
        int state = (prefixed ? (tag - 'a' + 1) * STATES_A_PREFIX : 0) + letter - 'A' + 1;
        States states = draft.rule().states();
        return state >= states.count || draft.isAlive(state, text.line());
    }
}
