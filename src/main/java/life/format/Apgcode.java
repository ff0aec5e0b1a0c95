package life.format;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import life.core.Board;
import life.core.Edges;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/**
 * The codes by which Catagolue names objects, such as {@code xq4_153} for the glider. After the prefix, each character
 * is a column of five cells; {@code w}, {@code x} and {@code y} shorten gaps, and {@code z} starts the next five rows.
 */
public final class Apgcode {

    static final int STRIP = 5;
    static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

    /** The gap that {@code y0} stands for. */
    static final int LONG_GAP = 4;

    private static final List<String> WITHOUT_CELLS =
            List.of("ov_", "zz_", "methuselah_", "messless_", "megasized_", "pathological");

    private Apgcode() {}

    /** Whether the text starts as an apgcode does. It may still be one that {@link #decode} refuses. */
    public static boolean looksLike(String text) {
        String code = text.strip().toLowerCase(Locale.ROOT);
        return (startOfCells(code) > 0 || holdsNoCells(code)) && Characters.consistsOf(code, DIGITS + "_");
    }

    /** The cells of a code, from (0, 0) on the infinite plane. A code holds no rule, so the board's is Conway's. */
    public static Board decode(String apgcode) throws PatternException {
        String code = apgcode.strip().toLowerCase(Locale.ROOT);
        int start = startOfCells(code);
        if (start < 0) {
            throw refusal(
                    apgcode,
                    holdsNoCells(code)
                            ? "it names a kind of pattern and holds no cells"
                            : "it should start like xs4_, xp2_ or xq4_");
        }
        Quadtree cells = cells(code, start);
        String claimed = code.substring(2, start - 1);
        if (code.startsWith("xs") && !claimed.equals(cells.population().toString())) {
            throw refusal(apgcode, "it has " + cells.population() + " cells, which is not what its prefix says");
        }
        return Board.empty(Edges.INFINITE).withTree(cells);
    }

    /**
     * The canonical code of an object, without the prefix: the shortest of all its phases in all the orientations that
     * their rule treats alike,
     * and of those the first in ASCII order. An object with no cells is {@code 0}.
     *
     * @throws IllegalArgumentException if a phase is more than 10,000 cells wide or high
     */
    public static String encode(Collection<Board> phases) {
        return ApgcodeEncoder.canonical(phases);
    }

    static ParsedCells parse(Text text, PatternBuilder draft) throws IOException {
        text.skipIndent();
        Board board = decode(CommentLineParser.plain(Lines.beforeClosing(text.readLine())));
        if (text.skipBlanks() && looksLike(text.peekLine())) {
            draft.leaveOut(TrailingText.SECOND_PATTERN);
        }
        TrailingText.read(text, draft);
        return ParsedCells.framed(board.tree(), 0, 0);
    }

    private static Quadtree cells(String code, int start) throws PatternException {
        if (start == code.length()) {
            throw refusal(code, "it has no cells after the prefix");
        }
        QuadtreeBuilder cells = new QuadtreeBuilder();
        long x = 0;
        long top = 0;
        int index = start;
        while (index < code.length()) {
            switch (code.charAt(index)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += LONG_GAP + digit(code, ++index);
                case 'z' -> {
                    x = 0;
                    top += STRIP;
                }
                default -> {
                    for (int column = digit(code, index); column != 0; column &= column - 1) {
                        cells.add(x, top + Integer.numberOfTrailingZeros(column));
                    }
                    x++;
                }
            }
            index++;
        }
        return cells.build();
    }

    private static int digit(String code, int index) throws PatternException {
        if (index == code.length()) {
            throw refusal(code, "it ends with a 'y', which needs a digit after it");
        }
        int digit = DIGITS.indexOf(code.charAt(index));
        if (digit < 0) {
            throw refusal(code, Characters.name(code.codePointAt(index)) + " is not a digit or a letter");
        }
        return digit;
    }

    /** The index after the prefix, or -1 if there is none. */
    private static int startOfCells(String code) {
        boolean kind = code.startsWith("xs") || code.startsWith("xp") || code.startsWith("xq");
        int end = Characters.skip(code, 2, Lines.DIGITS);
        return kind && end > 2 && code.startsWith("_", end) ? end + 1 : -1;
    }

    private static boolean holdsNoCells(String code) {
        for (String prefix : WITHOUT_CELLS) {
            if (code.startsWith(prefix)) {
                return true;
            }
        }
        return code.startsWith("yl") && code.startsWith("_", Characters.skip(code, 2, Lines.DIGITS));
    }

    private static PatternException refusal(String code, String cause) {
        return new PatternException("apgcode " + Characters.quoted(code.strip()) + ": " + cause);
    }
}
