package life.engine.hash.leaf;

import static life.engine.hash.leaf.BitLeafFormat.WORDS_PER_PLANE;

/**
 * One bit plane of four {@linkplain BitLeafFormat leaves}, laid out as 32 by 32 cells with two rows to a word. After 8
 * generations of a {@link StripKernel}, the central 16 by 16 cells are still valid, and have moved to the top left.
 */
final class Strip {

    static final int WORDS = 16;
    static final int GENERATIONS = 8;

    private static final long WEST = 0x0000FFFF0000FFFFL;

    private Strip() {}

    /** Fills a strip from four leaves in reading order, whose planes start at {@code at} and {@code stride} apart. */
    static void load(long[] strip, long[] leaves, int at, int stride) {
        loadHalf(strip, 0, leaves, at, at + stride);
        loadHalf(strip, WORDS / 2, leaves, at + 2 * stride, at + 3 * stride);
    }

    /** Writes the centre of a strip, which has run for so many generations, as one plane of a leaf. */
    static void storeCentre(long[] strip, int generations, long[] leaves, int at) {
        if (generations < GENERATIONS) {
            trim(strip, GENERATIONS - generations);
        }
        for (int i = 0; i < WORDS_PER_PLANE; i++) {
            leaves[at + i] = (strip[2 * i] & WEST) | (strip[2 * i + 1] & WEST) << 16;
        }
    }

    private static void loadHalf(long[] strip, int half, long[] leaves, int westAt, int eastAt) {
        for (int i = 0; i < WORDS_PER_PLANE; i++) {
            long west = leaves[westAt + i];
            long east = leaves[eastAt + i];
            strip[half + 2 * i] = (west & WEST) | (east & WEST) << 16;
            strip[half + 2 * i + 1] = (west >>> 16 & WEST) | (east & ~WEST);
        }
    }

    /** Shifts the cells up and left by {@code rim}, to align them with the result of a full 8 generations. */
    private static void trim(long[] strip, int rim) {
        for (int i = 0; i < WORDS / 2; i++) {
            long upper = strip[i + rim / 2];
            strip[i] = (rim % 2 == 0 ? upper : StripKernel.middle(upper, strip[i + rim / 2 + 1])) >>> rim;
        }
    }
}
