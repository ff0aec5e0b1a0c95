package life.core.tools;

import java.util.random.RandomGenerator;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.tree.Leaf;

/** Random cells, drawn 64 at a time. */
public final class RandomFill {

    /** The density is rounded to this many binary places. */
    private static final int PRECISION = 8;

    private RandomFill() {}

    /** The board with a box refilled, each cell being alive with a probability from 0 to 1. */
    public static Board of(Board board, Box box, double density, RandomGenerator random) {
        return box.intersection(board.edges().box())
                .map(area -> board.erased(area).union(cellsIn(area, density, random)))
                .orElse(board);
    }

    private static Board cellsIn(Box box, double density, RandomGenerator random) {
        if (!(density >= 0 && density <= 1)) {
            throw new IllegalArgumentException("a density is from 0 to 1, not " + density);
        }
        int odds = (int) Math.round(density * (1 << PRECISION));
        BoardBuilder cells = new BoardBuilder();
        for (long x = box.x(); x <= box.right(); x = (x | 63) + 1) {
            long columns = Leaf.span((int) x & 63, (int) Math.min(box.right(), x | 63) & 63);
            for (long y = box.y(); y <= box.bottom(); y++) {
                cells.addBits(x & ~63, y, word(odds, random) & columns);
            }
        }
        return cells.build();
    }

    /**
     * 64 random bits, each set with probability odds / 256. For each binary digit of the odds, lowest first, a 1 ORs in
     * a random word and a 0 ANDs one in.
     */
    private static long word(int odds, RandomGenerator random) {
        if (odds == 1 << PRECISION) {
            return -1;
        }
        long word = 0;
        for (int digit = Integer.numberOfTrailingZeros(odds); digit < PRECISION; digit++) {
            word = (odds >> digit & 1) != 0 ? word | random.nextLong() : word & random.nextLong();
        }
        return word;
    }
}
