package life.core;

import java.util.random.RandomGenerator;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/** Random cells, drawn 64 at a time. */
final class RandomFill {

    /** The density is rounded to this many binary places. */
    private static final int PRECISION = 8;

    private RandomFill() {}

    static Quadtree fill(Box box, double density, RandomGenerator random) {
        if (!(density >= 0 && density <= 1)) {
            throw new IllegalArgumentException("a density is from 0 to 1, not " + density);
        }
        int odds = (int) Math.round(density * (1 << PRECISION));
        QuadtreeBuilder cells = new QuadtreeBuilder();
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
