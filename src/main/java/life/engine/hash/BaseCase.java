package life.engine.hash;

import life.core.Rule;

/**
 * The base case of the recursion. It lays out four leaves as 32 by 32 cells, two rows to a word, and runs them for up
 * to 8 generations, after which the central 16 by 16 cells are still valid.
 *
 * <p>Under a rule with B0, the stored cells may follow one rule at even generations and another at odd ones.
 */
final class BaseCase {

    static final int GENERATIONS = 8;
    static final int WORDS = 4 * LeafTable.WORDS;

    private static final long WEST = 0x0000FFFF0000FFFFL;

    private final StripKernel even;
    private final StripKernel odd;
    private final long[] words = new long[WORDS];

    BaseCase(Rule rule) {
        this.even = StripKernel.of(rule.against(rule.backgroundAt(0)));
        this.odd = rule.backgroundAt(0) == rule.backgroundAt(1)
                ? even
                : StripKernel.of(rule.against(rule.backgroundAt(1)));
    }

    /** Reads four leaves in reading order, and overwrites the first with their centre some generations later. */
    void run(long[] leaves, int at, int generations, boolean fromOdd) {
        layOut(leaves, at, 0);
        layOut(leaves, at, WORDS / 2);
        for (int done = 0; done < generations; done++) {
            (fromOdd == (done % 2 == 0) ? odd : even).step(words, WORDS - 1 - done);
        }
        if (generations < GENERATIONS) {
            trim(GENERATIONS - generations);
        }
        for (int i = 0; i < LeafTable.WORDS; i++) {
            leaves[at + i] = (words[2 * i] & WEST) | (words[2 * i + 1] & WEST) << 16;
        }
    }

    private void layOut(long[] leaves, int at, int half) {
        for (int i = 0; i < LeafTable.WORDS; i++) {
            long west = leaves[at + half + i];
            long east = leaves[at + half + LeafTable.WORDS + i];
            words[half + 2 * i] = (west & WEST) | (east & WEST) << 16;
            words[half + 2 * i + 1] = (west >>> 16 & WEST) | (east & ~WEST);
        }
    }

    /** Shifts the cells up and left by {@code rim}, to align them with the result of a full 8 generations. */
    private void trim(int rim) {
        for (int i = 0; i < 8; i++) {
            long upper = words[i + rim / 2];
            words[i] = (rim % 2 == 0 ? upper : StripKernel.middle(upper, words[i + rim / 2 + 1])) >>> rim;
        }
    }
}
