package life.format;

import java.util.Collection;
import life.core.Board;
import life.core.Box;
import life.core.MooreNeighbourhood;
import life.core.Rule;
import life.core.error.RefusalException;

/** Finds the canonical apgcode of an object. */
final class ApgcodeEncoder {

    private static final int STRIP = 5;
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

    /** The number of empty columns that {@code y0} stands for. */
    private static final int LONG_GAP = 4;

    private static final int LONGEST_SIDE = 10_000;
    private static final int LONGEST_GAP = LONG_GAP + DIGITS.length() - 1;

    private final int width;
    private final int height;
    private final int[] xs;
    private final int[] ys;
    private int count;

    private ApgcodeEncoder(Board phase, Box box) {
        if (Math.max(box.width(), box.height()) > LONGEST_SIDE) {
            throw new RefusalException("an apgcode has a limit of 10,000 cells in width and height");
        }
        width = (int) box.width();
        height = (int) box.height();
        xs = new int[phase.population().intValue()];
        ys = new int[xs.length];
        phase.forEachCell((x, y) -> {
            xs[count] = (int) (x - box.x());
            ys[count++] = (int) (y - box.y());
        });
    }

    static String canonical(Collection<Board> phases) {
        String best = "";
        for (Board phase : phases) {
            if (!phase.isEmpty()) {
                ApgcodeEncoder encoder =
                        new ApgcodeEncoder(phase, phase.bounds().orElseThrow());
                for (int orientation = 0; orientation < 8; orientation++) {
                    if (isSymmetry(orientation, phase.rule())) {
                        best = better(best, encoder.encode(orientation));
                    }
                }
            }
        }
        return best.isEmpty() ? "0" : best;
    }

    /** Whether the rule is unchanged by the orientation. If it is not, the reoriented cells are a different object. */
    private static boolean isSymmetry(int orientation, Rule rule) {
        return rule.equals(Rule.LIFE) || rule.equals(Rule.of(cells -> rule.givesLife(oriented(cells, orientation))));
    }

    private static MooreNeighbourhood oriented(MooreNeighbourhood cells, int orientation) {
        int bits = 0;
        for (int n = 0; n < 9; n++) {
            int x = (orientation & 1) == 0 ? n % 3 - 1 : 1 - n % 3;
            int y = (orientation & 2) == 0 ? n / 3 - 1 : 1 - n / 3;
            boolean alive = (orientation & 4) == 0 ? cells.isAlive(x, y) : cells.isAlive(y, x);
            bits = (bits << 1) | (alive ? 1 : 0);
        }
        return new MooreNeighbourhood(bits);
    }

    private static String better(String best, String code) {
        int order = code.length() == best.length() ? code.compareTo(best) : code.length() - best.length();
        return best.isEmpty() || order < 0 ? code : best;
    }

    /** Bit 0 of the orientation mirrors x, bit 1 mirrors y, and bit 2 swaps x and y. */
    private String encode(int orientation) {
        boolean transposed = (orientation & 4) != 0;
        byte[][] strips = new byte[((transposed ? width : height) + STRIP - 1) / STRIP][transposed ? height : width];
        for (int i = 0; i < count; i++) {
            int x = (orientation & 1) == 0 ? xs[i] : width - 1 - xs[i];
            int y = (orientation & 2) == 0 ? ys[i] : height - 1 - ys[i];
            int row = transposed ? x : y;
            strips[row / STRIP][transposed ? y : x] |= (byte) (1 << (row % STRIP));
        }
        StringBuilder code = new StringBuilder();
        for (byte[] strip : strips) {
            appendStrip(strip, code);
            code.append('z');
        }
        return code.substring(0, code.length() - 1);
    }

    private static void appendStrip(byte[] columns, StringBuilder code) {
        int gap = 0;
        for (byte column : columns) {
            if (column == 0) {
                gap++;
            } else {
                appendGap(gap, code);
                code.append(DIGITS.charAt(column));
                gap = 0;
            }
        }
    }

    private static void appendGap(int gap, StringBuilder code) {
        int rest = gap;
        for (; rest >= LONG_GAP; rest -= Math.min(rest, LONGEST_GAP)) {
            code.append('y').append(DIGITS.charAt(Math.min(rest, LONGEST_GAP) - LONG_GAP));
        }
        if (rest > 0) {
            code.append("0wx".charAt(rest - 1));
        }
    }
}
