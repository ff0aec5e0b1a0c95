package life.format;

import static life.text.Failures.quote;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Board;
import life.core.Box;
import life.core.Edges;

/** Parses the files of MCell (Mirek's Cellebration), in which every line starts with a keyword. */
final class McellParser {

    private static final Pattern KEYWORD_AND_VALUE = Pattern.compile("(?s)#([a-zA-Z]*+) *+(.*)");
    private static final Pattern CELL = Pattern.compile("[a-j]?[A-X]");
    private static final int MAX_RULE_LENGTH = 100_000;

    /** The families whose rules are written as Golly writes them. */
    private static final Set<String> SUPPORTED_FAMILIES = Set.of("life", "generations", "larger than life");

    private static final String HISTORICAL_LIFE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

    /** The rules of the family "Rules table" that have a name here, by their tables without any final zeros. */
    private static final Map<String, String> KNOWN_TABLES = Map.ofEntries(
            Map.entry(HISTORICAL_LIFE, "LifeHistory"),
            Map.entry("1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1", "B3/S23"),
            Map.entry(
                    "1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3",
                    "WireWorld"));

    /** Extended HistoricalLife numbers its marked states differently from LifeHistory. */
    private static final Map<String, String> EXTENDED_HISTORICAL_LIFE_STATES = Map.of("C", "E", "E", "C", "H", "D");

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells = new RowBuilder();
    private final RunDecoder runs;
    private final Map<String, String> settings = new HashMap<>();
    private Line ruleLine = Line.of(1, "");
    private boolean isExtendedHistoricalLife;

    McellParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
        runs = new RunDecoder(lines, pattern, cells);
    }

    ParsedCells parse() throws IOException {
        lines.takeWhile(this::parseLine);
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

    /** Returns false if the line is not MCell. */
    private boolean parseLine(Line line) {
        Matcher parts = KEYWORD_AND_VALUE.matcher(line.text());
        if (!parts.matches()) {
            return false;
        }
        String keyword = parts.group(1).toUpperCase(Locale.ROOT);
        String value = parts.group(2);
        switch (keyword) {
            case "L" -> parseRuns(value, line);
            case "D", "N" -> NotesParser.parse(line, pattern);
            case "GAME", "RULE", "GOLLY" -> addToRule(keyword, value, line);
            case "R" -> addToRule("RULE", value, line);
            case "BOARD", "WRAP" -> settings.put(keyword, value.toLowerCase(Locale.ROOT));
            case "DIV" -> {
                if (value.contains("act=1")) {
                    pattern.addLoss("MCell's diversities were left out, so the pattern may run differently.");
                }
            }
            case "MCELL", "MCLIFE", "SPEED", "CCOLORS", "COLORING", "PALETTE" -> {
                // The program's version and display settings.
            }
            default -> pattern.addComment(line.original().substring(1));
        }
        return true;
    }

    /** A long rule takes several lines. */
    private void addToRule(String keyword, String value, Line line) {
        if (settings.merge(keyword, value, String::concat).length() > MAX_RULE_LENGTH) {
            throw line.error("it is past the limit of 100,000 characters for an MCell rule");
        }
        ruleLine = line;
    }

    private void applyRule() {
        String rule = ruleName();
        String size =
                rule.contains(":") ? "" : settings.getOrDefault("BOARD", "").replace('x', ',');
        String shape = settings.getOrDefault("WRAP", "0").equals("0") ? ":P" : ":T";
        pattern.rule().set(size.isEmpty() ? rule : rule + shape + size, ruleLine);
    }

    /** The rule as Golly spells it. A #GOLLY line gives that spelling itself. */
    private String ruleName() {
        if (settings.containsKey("GOLLY")) {
            return settings.get("GOLLY");
        }
        String rule = settings.getOrDefault("RULE", "");
        String family = settings.getOrDefault("GAME", "Life");
        String table = rule.replaceFirst("(?<=[1-9])(?:,0?)++$", "");
        if (table.startsWith(HISTORICAL_LIFE + ",")) {
            isExtendedHistoricalLife = true;
            pattern.addNotice("MCell's rule table extends HistoricalLife, so it was read as LifeHistory, as in Golly.");
            return "LifeHistory";
        } else if (KNOWN_TABLES.containsKey(table)) {
            return KNOWN_TABLES.get(table);
        } else if (SUPPORTED_FAMILIES.contains(family.toLowerCase(Locale.ROOT))) {
            return rule;
        } else if (pattern.rule().isOverridden()) {
            return "";
        }
        throw ruleLine.error("this rule of MCell's family " + quote(family) + " is not supported; to use a rule"
                + " file for it, name that in a line such as '#GOLLY WireWorld'");
    }

    private void parseRuns(String value, Line line) {
        if (cells.row() == 0 && cells.column() == 0) {
            applyRule();
            pattern.rule().resolve();
        }
        Map<String, String> renumbered = isExtendedHistoricalLife ? EXTENDED_HISTORICAL_LIFE_STATES : Map.of();
        String rle =
                CELL.matcher(value).replaceAll(cell -> rleLetters(renumbered.getOrDefault(cell.group(), cell.group())));
        if (runs.decode(Line.of(line.number(), rle)) >= 0) {
            throw line.error("'!' is not an MCell cell");
        }
    }

    /**
     * Respells a cell for RLE, whose two-letter states start at pA where MCell's start at aA. MCell may store a live cell's
     * age as its state, so a state that the rule lacks becomes 1.
     */
    private String rleLetters(String cell) {
        int prefix = cell.length() == 1 ? 0 : cell.charAt(0) - 'a' + 1;
        char letter = cell.charAt(cell.length() - 1);
        int state = prefix * RunDecoder.STATES_PER_PREFIX + letter - 'A' + 1;
        if (state >= Math.max(pattern.rule().states(), pattern.rule().suffixStates())) {
            return "o";
        }
        return prefix == 0 ? cell : (char) ('o' + prefix) + String.valueOf(letter);
    }
}
