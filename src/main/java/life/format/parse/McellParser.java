package life.format.parse;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import life.core.Board;
import life.core.Box;
import life.core.Edges;

/** Parses the files of MCell (Mirek's Cellebration), in which every line starts with a keyword. */
final class McellParser {

    private static final Pattern CELL = Pattern.compile("[a-j]?[A-X]");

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
        if (!settings.containsKey("BOARD") || live.isEmpty() || pattern.rule().isGridOverridden()) {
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
        boolean isKnown = family.equalsIgnoreCase("Life")
                || family.equalsIgnoreCase("Generations")
                || (family.equalsIgnoreCase("Larger than Life")
                        && pattern.rule().hasAllAutomata());
        String rule = settings.getOrDefault("GOLLY", isKnown ? settings.getOrDefault("RULE", "") : family);
        String size =
                rule.contains(":") ? "" : settings.getOrDefault("BOARD", "").replace('x', ',');
        String shape = settings.getOrDefault("WRAP", "0").equals("0") ? ":P" : ":T";
        pattern.rule().set(size.isEmpty() ? rule : rule + shape + size, ruleLine);
    }

    private void parseRuns(String value, Line line) {
        if (cells.row() == 0 && cells.column() == 0) {
            applyRule();
            pattern.rule().resolve();
        }
        String rle = CELL.matcher(value).replaceAll(cell -> rleLetters(cell.group()));
        if (runs.decode(Line.of(line.number(), rle)) >= 0) {
            throw line.unexpected('!', "an MCell cell");
        }
    }

    /** MCell may store a live cell's age as its state, so a state that the rule lacks is 1. Its prefixes start at a. */
    private String rleLetters(String cell) {
        int prefix = cell.length() == 1 ? 0 : cell.charAt(0) - 'a' + 1;
        char letter = cell.charAt(cell.length() - 1);
        Rulestring rule = pattern.rule().current();
        if (prefix * RunDecoder.STATES_PER_PREFIX + letter - 'A' + 1
                >= Math.max(rule.states(), rule.markings().states)) {
            return "o";
        }
        return prefix == 0 ? cell : (char) ('o' + prefix) + String.valueOf(letter);
    }
}
