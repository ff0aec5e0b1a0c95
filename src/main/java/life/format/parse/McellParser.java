package life.format.parse;

import java.io.IOException;
import java.util.Locale;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.format.common.Excerpts;

/** Parses the files of MCell (Mirek's Cellebration), in which every line starts with a keyword. */
final class McellParser {

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells = new RowBuilder();
    private final StringBuilder rule = new StringBuilder();
    private String family = "Life";
    private String gollyRule = "";
    private String boardSize = "";
    private Line ruleLine = Line.of(1, "");
    private boolean wraps;
    private boolean sawCells;

    McellParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
    }

    ParsedCells parse() throws IOException {
        for (Line line; (line = lines.nextBeforeProse()) != null; ) {
            parseLine(line);
        }
        applyRule();
        Board live = cells.build();
        if (boardSize.isEmpty() || live.isEmpty() || pattern.isGridOverridden()) {
            return ParsedCells.framed(live, 0, 0);
        }
        Edges grid = pattern.rule().edges();
        Box box = live.bounds().orElseThrow();
        long dx = centringOffset(grid.width(), box.width());
        long dy = centringOffset(grid.height(), box.height());
        return grid.box().contains(box.translated(dx, dy))
                ? ParsedCells.positioned(live.translated(dx, dy))
                : ParsedCells.framed(live, 0, 0);
    }

    private static long centringOffset(int gridLength, long length) {
        return (gridLength + 1 - length) / 2 - gridLength / 2;
    }

    private void parseLine(Line line) {
        String text = line.text();
        if (!line.startsWith("#")) {
            throw line.unexpected(text.codePointAt(0), "the start of an MCell line");
        }
        int end = line.skip(1, LineClassifier.LETTERS);
        String keyword = text.substring(1, end).toUpperCase(Locale.ROOT);
        String value = text.substring(end).strip();
        if (keyword.equals("GAME") || keyword.equals("RULE") || keyword.equals("GOLLY")) {
            ruleLine = line;
        }
        switch (keyword) {
            case "L" -> parseRuns(value, line);
            case "D", "N" -> NotesParser.parse(line, pattern);
            case "GAME" -> family = value;
            case "RULE" -> rule.append(value);
            case "GOLLY" -> gollyRule = value;
            case "BOARD" -> boardSize = value.toLowerCase(Locale.ROOT).replace('x', ',');
            case "WRAP" -> wraps = !value.equals("0");
            case "DIV" -> {
                if (value.contains("act=1")) {
                    pattern.addLoss("MCell's diversities were left out, so the pattern may run differently.");
                }
            }
            case "MCELL", "SPEED", "CCOLORS", "COLORING", "PALETTE" -> {
                // The program's version and display settings.
            }
            default -> pattern.addComment(line.original().substring(1));
        }
    }

    private void applyRule() {
        boolean isSupported = family.equalsIgnoreCase("Life") || family.equalsIgnoreCase("Generations");
        if (!isSupported && gollyRule.isEmpty() && !pattern.isRuleOverridden()) {
            throw ruleLine.error("rule " + Excerpts.quote(rule.toString()) + ": MCell's family "
                    + Excerpts.quote(family) + " is not supported, only two-state rules like B3/S23");
        }
        String name = gollyRule.isEmpty() ? rule.toString() : gollyRule;
        String grid = boardSize.isEmpty() || name.contains(":") ? "" : (wraps ? ":T" : ":P") + boardSize;
        pattern.setRule(name + grid, ruleLine);
        pattern.rule();
    }

    private void parseRuns(String runs, Line line) {
        if (!sawCells) {
            sawCells = true;
            applyRule();
        }
        for (int i = 0; i < runs.length(); i++) {
            char tag = runs.charAt(i);
            if (LineClassifier.isDigit(tag)) {
                cells.addDigit(tag);
            } else if (tag == '$') {
                cells.moveDown(cells.takeCount());
            } else if (tag >= 'a' && tag <= 'j' && i + 1 < runs.length()) {
                cells.add(isAlive(tag - 'a' + 1, runs.charAt(++i), line));
            } else if (tag != ' ') {
                cells.add(tag != '.' && isAlive(0, tag, line));
            }
        }
    }

    /** MCell stores a live cell's age as its state, so a state that is too high for the rule is alive. */
    private boolean isAlive(int prefix, char letter, Line line) {
        if (letter < 'A' || letter > 'X') {
            throw line.unexpected(letter, "an MCell cell");
        }
        int state = prefix * RleParser.STATES_PER_PREFIX + letter - 'A' + 1;
        return state >= pattern.rule().states().count || pattern.isAlive(state, lines);
    }
}
