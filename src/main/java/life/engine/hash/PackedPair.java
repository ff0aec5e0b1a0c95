package life.engine.hash;

/** Two adjacent nodes, west and east, packed in the low 50 bits of a word. A north and a south pair make a square. */
final class PackedPair {

    static final int NODE_BITS = 25;
    static final int BITS = 2 * NODE_BITS;

    private static final int NODE_MASK = (1 << NODE_BITS) - 1;

    private PackedPair() {}

    static long of(int west, int east) {
        return (long) east << NODE_BITS | west;
    }

    static int west(long pair) {
        return (int) pair & NODE_MASK;
    }

    static int east(long pair) {
        return (int) (pair >>> NODE_BITS);
    }

    /** The inner two of four nodes in a row. */
    static long between(long westPair, long eastPair) {
        return westPair >>> NODE_BITS | (eastPair & NODE_MASK) << NODE_BITS;
    }

    static int hash(long north, long south) {
        long sum = north * 0x9E3779B97F4A7C15L + south * 0xC2B2AE3D27D4EB4FL;
        return (int) (((sum ^ sum >>> 32) * 0xD6E8FEB86659FD93L) >>> 32);
    }
}
