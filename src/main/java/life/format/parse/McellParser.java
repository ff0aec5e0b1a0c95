package life.format.parse;

import java.io.IOException;
import java.util.Locale;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.format.parse.Rulestring.States;

/** Parses the files of MCell (Mirek's Cellebration), in which every line starts with a keyword. */
final class McellParser {

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells = new RowBuilder();
    private final RunDecoder runs;
    private final StringBuilder rule = new StringBuilder();
    private String family = "Life";
    private String gollyRule = "";
    private String boardSize = "";
    private Line ruleLine = Line.of(1, "");
    private boolean wraps;

    McellParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
        runs = new RunDecoder(lines, pattern, cells);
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
            throw ruleLine.error("rule " + Line.quote(rule.toString()) + ": MCell's family " + Line.quote(family)
                    + " is not supported, only two-state rules like B3/S23");
        }
        String name = gollyRule.isEmpty() ? rule.toString() : gollyRule;
        String grid = boardSize.isEmpty() || name.contains(":") ? "" : (wraps ? ":T" : ":P") + boardSize;
        pattern.setRule(name + grid, ruleLine);
        pattern.rule();
    }

    private void parseRuns(String value, Line line) {
        if (cells.row() == 0 && cells.column() == 0) {
            applyRule();
        }
        // MCell stores a live cell's age as its state, so with two states every letter is alive. Its first prefix is a,
        // not p.
        String rle =
                pattern.rule().states() == States.TWO ? value.replaceAll("[a-j]?[A-X]", "o") : value.replace('a', 'p');
        if (runs.decode(Line.of(line.number(), rle)) >= 0) {
            throw line.unexpected('!', "an MCell cell");
        }
    }
}
