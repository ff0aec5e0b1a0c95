package life.engine.hash.leaf;

import static life.engine.hash.leaf.StripKernel.carry;

/** Conway's rule: of the nine cells, a sum of 3 gives life, 4 keeps the state, and anything else gives death. */
final class LifeKernel implements StripKernel {

    @Override
    public void step(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            words[i] = next(words[i], words[i + 1]);
        }
    }

    private static long next(long upper, long lower) {
        long middle = StripKernel.middle(upper, lower);
        long columnOnes = upper ^ lower ^ middle;
        long columnTwos = carry(upper, lower, middle);
        long ones = columnOnes ^ columnOnes >>> 1 ^ columnOnes >>> 2;
        long carried = carry(columnOnes, columnOnes >>> 1, columnOnes >>> 2);
        long twos = columnTwos ^ columnTwos >>> 1 ^ columnTwos >>> 2;
        long fours = carry(columnTwos, columnTwos >>> 1, columnTwos >>> 2);
        long twosBit = twos ^ carried;
        long foursBit = fours ^ (twos & carried);
        // A sum of 3 is 011 and one of 4 is 100. The sums 8 and 9 look like 0 and 1, and give death as those do.
        return (ones ^ foursBit) & (twosBit ^ foursBit) & (ones | middle >>> 1);
    }
}
