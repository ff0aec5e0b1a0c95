package life.format;

import static life.text.Failures.quote;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Orientation;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.Rule;
import life.format.rule.RuleFiles;

/**
 * Apgcodes: the identifiers that Catagolue gives to objects, such as {@code xq4_153} for the glider. After the prefix, each character
 * is a column of five cells; {@code w}, {@code x} and {@code y} shorten gaps, and {@code z} starts the next five rows.
 */
public final class Apgcode {

    private static final int STRIP_HEIGHT = 5;
    private static final int LONGEST_SIDE = 10_000;

    /** Group 1 matches only if cells follow the prefix. */
    private static final Pattern PREFIX =
            Pattern.compile("(?i)(x[spq]\\d++_)|(?:ov|zz|methuselah|messless|megasized|yl\\d*+)_|pathological");

    private Apgcode() {}

    /** Whether the text starts as an apgcode does. It may still be one that {@link #decode} refuses. */
    public static boolean looksLike(String text) {
        String code = text.strip();
        return PREFIX.matcher(code).lookingAt() && code.matches("\\w++(/[^.\\s]++)?");
    }

    /**
     * The cells of a code, from (0, 0) on the infinite plane. The rule is Conway's unless one follows the code, as in
     * {@code xq5_27/b37s2-i34q}.
     */
    public static Board decode(String apgcode) throws PatternException {
        try {
            Board cells = cellsOf(apgcode);
            return ruleOf(apgcode)
                    .map(rule -> cells.withAutomaton(new RuleFiles(List.of()).resolve(rule)))
                    .orElse(cells);
        } catch (RefusalException refusal) {
            throw new PatternException(refusal);
        }
    }

    /** Parses a line of a file that holds a code, and takes any rule after the code as the pattern's. */
    static ParsedCells parse(Line line, PatternBuilder pattern) {
        ruleOf(line.text()).ifPresent(rule -> pattern.rule().set(rule, line));
        return ParsedCells.framed(cellsOf(line.text()), 0, 0);
    }

    private static Optional<String> ruleOf(String apgcode) {
        return Stream.of(apgcode.strip().split("/", 2)).skip(1).findFirst();
    }

    /** The cells of a code, without its rule. Throws {@link RefusalException} if the code is malformed or holds no cells. */
    private static Board cellsOf(String apgcode) {
        String code = apgcode.strip().split("/", 2)[0].toLowerCase(Locale.ROOT);
        Matcher prefix = PREFIX.matcher(code);
        if (!prefix.lookingAt()) {
            throw refusal(apgcode, "it should start like xs4_, xp2_ or xq4_");
        }
        if (prefix.group(1) == null) {
            throw refusal(apgcode, "it names a kind of pattern and holds no cells");
        }
        if (prefix.end() == code.length()) {
            throw refusal(apgcode, "it has no cells after the prefix");
        }
        if (code.indexOf('_', prefix.end()) >= 0) {
            throw refusal(apgcode, "it has a second '_', and Life does not read codes with more than two states");
        }
        // Removing every well-formed token leaves the faults.
        String faults = code.substring(prefix.end()).replaceAll("y[0-9a-z]|[0-9a-xz]", "");
        if (!faults.isEmpty()) {
            String cause = faults.startsWith("y") ? " needs a digit after it" : " is not a digit or a letter";
            throw refusal(apgcode, quote(faults.codePointAt(0)) + cause);
        }
        Board cells = decodeCells(code, prefix.end());
        if (code.startsWith("xs") && !prefix.group().equals("xs" + cells.population() + "_")) {
            throw refusal(apgcode, "it has " + cells.population() + " cells, which is not what its prefix says");
        }
        return cells;
    }

    private static Board decodeCells(String code, int start) {
        BoardBuilder cells = new BoardBuilder();
        long x = 0;
        long top = 0;
        for (int index = start; index < code.length(); index++) {
            switch (code.charAt(index)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += 4 + Character.digit(code.charAt(++index), Character.MAX_RADIX);
                case 'z' -> {
                    x = 0;
                    top += STRIP_HEIGHT;
                }
                default -> {
                    for (int column = Character.digit(code.charAt(index), 32); column != 0; column &= column - 1) {
                        cells.add(x, top + Integer.numberOfTrailingZeros(column));
                    }
                    x++;
                }
            }
        }
        return cells.build();
    }

    private static RefusalException refusal(String code, String cause) {
        return new RefusalException("apgcode " + quote(code.strip()) + ": " + cause);
    }

    /**
     * The canonical code of an object, without the prefix. It is the shortest code, and then the first in ASCII order,
     * over all phases and all orientations that leave the rule unchanged. An object with no cells is {@code 0}.
     *
     * @throws IllegalArgumentException if a phase is more than 10,000 cells wide or high, or is not under a {@link Rule}
     */
    public static String encode(Collection<Board> phases) {
        String best = "";
        for (Board phase : phases) {
            if (!(phase.automaton() instanceof Rule rule)) {
                throw new RefusalException("an apgcode needs a two-state rule like B3/S23, not " + phase.automaton());
            }
            for (Orientation orientation : Orientation.values()) {
                if (!phase.isEmpty() && rule.hasSymmetry(orientation)) {
                    String code = encode(phase, orientation);
                    int order = code.length() == best.length() ? code.compareTo(best) : code.length() - best.length();
                    best = best.isEmpty() || order < 0 ? code : best;
                }
            }
        }
        return best.isEmpty() ? "0" : best;
    }

    private static String encode(Board phase, Orientation orientation) {
        Box live = phase.bounds().orElseThrow();
        if (Math.max(live.width(), live.height()) > LONGEST_SIDE) {
            throw new RefusalException("an apgcode has a limit of 10,000 cells in width and height");
        }
        Box box = orientation.apply(live);
        byte[][] strips = new byte[(int) (box.height() - 1) / STRIP_HEIGHT + 1][(int) box.width()];
        phase.forEachCell((x, y) -> {
            Point cell = orientation.apply(new Point(x, y));
            int row = (int) (cell.y() - box.y());
            strips[row / STRIP_HEIGHT][(int) (cell.x() - box.x())] |= (byte) (1 << (row % STRIP_HEIGHT));
        });
        StringBuilder code = new StringBuilder();
        for (byte[] strip : strips) {
            appendStrip(strip, code);
            code.append('z');
        }
        return code.substring(0, code.length() - 1);
    }

    /** Gaps of 1, 2 and 3 empty columns are 0, w and x. Gaps of 4 to 39 are y0 to yz. */
    private static void appendStrip(byte[] columns, StringBuilder code) {
        int gap = 0;
        for (byte column : columns) {
            if (column == 0) {
                gap++;
                continue;
            }
            for (; gap >= 4; gap -= Math.min(gap, 39)) {
                code.append('y').append(Character.forDigit(Math.min(gap, 39) - 4, Character.MAX_RADIX));
            }
            code.append(gap == 0 ? "" : "0wx".substring(gap - 1, gap));
            code.append(Character.forDigit(column, Character.MAX_RADIX));
            gap = 0;
        }
    }
}
