package life.engine.hash.leaf;

import life.core.rule.Rule;

/**
 * Computes one generation of a strip 32 cells wide, stored two rows to a word. The outermost cells have unknown
 * neighbours, so each generation drops them: the cell (x + 1, y + 1) moves to (x, y), and one word fewer is valid.
 */
interface StripKernel {

    /** The fastest kernel for a rule without B0. */
    static StripKernel of(Rule rule) {
        if (rule.equals(Rule.LIFE)) {
            return new LifeKernel();
        }
        return rule.isLifeLike() ? new CountingKernel(rule) : new LookupKernel(rule);
    }

    /** Replaces the first {@code count} words, and reads one more. */
    void step(long[] words, int count);

    /** A word holds two 32-bit rows. Returns the upper word's second row and the lower word's first. */
    static long middle(long upper, long lower) {
        return upper >>> 32 | lower << 32;
    }

    /** The carry from adding three bits, in each of 64 places. */
    static long carry(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }
}
