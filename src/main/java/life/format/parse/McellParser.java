package life.format.parse;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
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
    private final Map<String, String> settings = new HashMap<>();
    private Line ruleLine = Line.of(1, "");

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
        if (!settings.containsKey("BOARD") || live.isEmpty() || pattern.isGridOverridden()) {
            return ParsedCells.framed(live, 0, 0);
        }
        Edges grid = pattern.rule().edges();
        Box box = live.bounds().orElseThrow();
        long dx = -(grid.width() / 2) + (grid.width() + 1 - box.width()) / 2;
        long dy = -(grid.height() / 2) + (grid.height() + 1 - box.height()) / 2;
        return grid.box().contains(box.translated(dx, dy))
                ? ParsedCells.positioned(live.translated(dx, dy))
                : ParsedCells.framed(live, 0, 0);
    }

    private void parseLine(Line line) {
        String text = line.text();
        if (!line.startsWith("#")) {
            throw line.unexpected(text.codePointAt(0), "the start of an MCell line");
        }
        int end = line.skip(1, LineClassifier.LETTERS);
        String keyword = text.substring(1, end).toUpperCase(Locale.ROOT);
        String value = text.substring(end).strip();
        switch (keyword) {
            case "L" -> parseRuns(value, line);
            case "D", "N" -> NotesParser.parse(line, pattern);
            case "GAME", "RULE", "GOLLY" -> {
                // A long rule takes several lines.
                settings.merge(keyword, value, String::concat);
                ruleLine = line;
            }
            case "BOARD", "WRAP" -> settings.put(keyword, value.toLowerCase(Locale.ROOT));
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
        // Other families have notations of their own, so their name is given as the rule, to be refused.
        String family = settings.getOrDefault("GAME", "Life");
        boolean isKnown = family.equalsIgnoreCase("Life") || family.equalsIgnoreCase("Generations");
        String rule = settings.getOrDefault("GOLLY", isKnown ? settings.getOrDefault("RULE", "") : family);
        String size =
                rule.contains(":") ? "" : settings.getOrDefault("BOARD", "").replace('x', ',');
        String shape = settings.getOrDefault("WRAP", "0").equals("0") ? ":P" : ":T";
        pattern.setRule(size.isEmpty() ? rule : rule + shape + size, ruleLine);
    }

    private void parseRuns(String value, Line line) {
        if (cells.row() == 0 && cells.column() == 0) {
            applyRule();
        }
        // MCell stores a live cell's age as its state, so with two states every letter is alive.
        boolean hasTwoStates = pattern.rule().states() == States.TWO;
        String rle = hasTwoStates ? value.replaceAll("[a-j]?[A-X]", "o") : value.replace('a', 'p');
        if (runs.decode(Line.of(line.number(), rle)) >= 0) {
            throw line.unexpected('!', "an MCell cell");
        }
    }
}
