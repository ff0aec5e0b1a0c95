package life.format;

import static life.format.parse.ApgcodeParser.STRIP_HEIGHT;

import java.util.Collection;
import life.core.Board;
import life.core.Box;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.Rule;
import life.core.error.RefusalException;
import life.format.parse.ApgcodeParser;

/**
 * Apgcodes: the identifiers that Catagolue gives to objects, such as {@code xq4_153} for the glider. After the prefix, each character
 * is a column of five cells; {@code w}, {@code x} and {@code y} shorten gaps, and {@code z} starts the next five rows.
 */
public final class Apgcode {

    private static final int LONGEST_SIDE = 10_000;

    private Apgcode() {}

    /** Whether the text starts as an apgcode does. It may still be one that {@link #decode} refuses. */
    public static boolean looksLike(String text) {
        return ApgcodeParser.looksLike(text);
    }

    /** The cells of a code, from (0, 0) on the infinite plane. A code holds no rule, so the board's is Conway's. */
    public static Board decode(String apgcode) throws PatternException {
        try {
            return ApgcodeParser.decode(apgcode);
        } catch (RefusalException refusal) {
            throw new PatternException(refusal);
        }
    }

    /**
     * The canonical code of an object, without the prefix. It is the shortest code, and then the first in ASCII order,
     * over all phases and all orientations that leave the rule unchanged. An object with no cells is {@code 0}.
     *
     * @throws IllegalArgumentException if a phase is more than 10,000 cells wide or high
     */
    public static String encode(Collection<Board> phases) {
        String best = "";
        for (Board phase : phases) {
            for (int orientation = 0; orientation < 8; orientation++) {
                if (!phase.isEmpty() && isSymmetry(orientation, phase.rule())) {
                    String code = encode(phase, orientation);
                    int order = code.length() == best.length() ? code.compareTo(best) : code.length() - best.length();
                    best = best.isEmpty() || order < 0 ? code : best;
                }
            }
        }
        return best.isEmpty() ? "0" : best;
    }

    /** Bit 0 of the orientation mirrors x, bit 1 mirrors y, and bit 2 swaps x and y. */
    private static Point oriented(long x, long y, int orientation) {
        long mirroredX = (orientation & 1) == 0 ? x : -x;
        long mirroredY = (orientation & 2) == 0 ? y : -y;
        return (orientation & 4) == 0 ? new Point(mirroredX, mirroredY) : new Point(mirroredY, mirroredX);
    }

    /** Whether the rule is unchanged by the orientation. If it is not, the reoriented cells are a different object. */
    private static boolean isSymmetry(int orientation, Rule rule) {
        return rule.equals(Rule.LIFE) || rule.equals(Rule.of(cells -> rule.givesLife(oriented(cells, orientation))));
    }

    private static MooreNeighbourhood oriented(MooreNeighbourhood cells, int orientation) {
        int bits = 0;
        for (int n = 0; n < 9; n++) {
            Point cell = oriented(n % 3 - 1, n / 3 - 1, orientation);
            bits = (bits << 1) | (cells.isAlive((int) cell.x(), (int) cell.y()) ? 1 : 0);
        }
        return new MooreNeighbourhood(bits);
    }

    private static String encode(Board phase, int orientation) {
        Box live = phase.bounds().orElseThrow();
        if (Math.max(live.width(), live.height()) > LONGEST_SIDE) {
            throw new RefusalException("an apgcode has a limit of 10,000 cells in width and height");
        }
        Box box = Box.spanning(
                oriented(live.x(), live.y(), orientation), oriented(live.right(), live.bottom(), orientation));
        byte[][] strips = new byte[(int) (box.height() - 1) / STRIP_HEIGHT + 1][(int) box.width()];
        phase.forEachCell((x, y) -> {
            Point cell = oriented(x, y, orientation);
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
