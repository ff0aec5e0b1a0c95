package life.engine.hash.leaf;

import static life.engine.hash.leaf.StripKernel.carry;

import life.core.MooreNeighbourhood;
import life.core.rule.Rule;

/**
 * The kernel for any Life-like rule. It sums the nine cells bit-parallel, and selects the next state by the sum's bits.
 */
final class CountingKernel implements StripKernel {

    /** For each sum of nine cells, all ones if it gives life to a dead centre. */
    private final long[] ifDead = new long[10];

    private final long[] ifAlive = new long[10];

    CountingKernel(Rule rule) {
        MooreNeighbourhood.all()
                .filter(rule::givesLife)
                .forEach(cells -> (cells.isCentreAlive() ? ifAlive : ifDead)[Integer.bitCount(cells.bits())] = -1);
    }

    @Override
    public void step(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            words[i] = next(words[i], words[i + 1]);
        }
    }

    private long next(long upper, long lower) {
        long middle = StripKernel.middle(upper, lower);
        long columnOnes = upper ^ lower ^ middle;
        long columnTwos = carry(upper, lower, middle);
        long ones = columnOnes ^ columnOnes >>> 1 ^ columnOnes >>> 2;
        long carried = carry(columnOnes, columnOnes >>> 1, columnOnes >>> 2);
        long twos = columnTwos ^ columnTwos >>> 1 ^ columnTwos >>> 2;
        long fours = carry(columnTwos, columnTwos >>> 1, columnTwos >>> 2);
        long centre = middle >>> 1;
        long twosBit = twos ^ carried;
        long below4 = select(twosBit, outcome(0, ones, centre), outcome(2, ones, centre));
        long from4 = select(twosBit, outcome(4, ones, centre), outcome(6, ones, centre));
        long below8 = select(fours ^ (twos & carried), below4, from4);
        return select(fours & twos & carried, below8, outcome(8, ones, centre));
    }

    /** The next state where the sum is this even number, or one more. */
    private long outcome(int sum, long ones, long centre) {
        return select(centre, select(ones, ifDead[sum], ifDead[sum + 1]), select(ones, ifAlive[sum], ifAlive[sum + 1]));
    }

    private static long select(long choice, long ifClear, long ifSet) {
        return ifClear ^ (choice & (ifClear ^ ifSet));
    }
}
