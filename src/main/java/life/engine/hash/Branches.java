package life.engine.hash;

/**
 * The nodes of a level above the leaves. A record is three words of two numbers each: the northern children, the
 * southern children, and what is known about the node, which is its future and its population.
 */
final class Branches extends Table {

    static final int UNKNOWN = -1;

    private static final int WIDTH = 3;

    Branches(Interruption interruption) {
        super(WIDTH, interruption);
    }

    /** Two neighbours in one word. */
    static long pair(int west, int east) {
        return (long) east << 32 | (west & 0xFFFFFFFFL);
    }

    static int west(long pair) {
        return (int) pair;
    }

    static int east(long pair) {
        return (int) (pair >>> 32);
    }

    /** The inner two of four neighbours in a row. */
    static long between(long westPair, long eastPair) {
        return westPair >>> 32 | eastPair << 32;
    }

    int join(int nw, int ne, int sw, int se) {
        return join(pair(nw, ne), pair(sw, se));
    }

    /** The one node with these children. */
    int join(long north, long south) {
        return join(north, south, hash(north, south));
    }

    int join(long north, long south, int hash) {
        if ((north | south) == 0) {
            return EMPTY;
        }
        int[] slots = slots();
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
            int node = entry ^ (hash & ~mask);
            if ((node & ~mask) == 0 && has(node, north, south)) {
                return node;
            }
        }
        int node = add(slot, hash);
        write(node, north, south, pair(UNKNOWN, UNKNOWN));
        return node;
    }

    boolean has(int node, long north, long south) {
        return (north(node) ^ north | south(node) ^ south) == 0;
    }

    long north(int node) {
        return page(node)[row(node) * WIDTH];
    }

    long south(int node) {
        return page(node)[row(node) * WIDTH + 1];
    }

    int child(int node, int column, int row) {
        long pair = row == 0 ? north(node) : south(node);
        return column == 0 ? west(pair) : east(pair);
    }

    /** A node of the level below, or a negative number if it is not known. */
    int future(int node) {
        return west(known(node));
    }

    /** The number of live cells, or {@link #UNKNOWN}. */
    int population(int node) {
        return east(known(node));
    }

    void setFuture(int node, int future) {
        page(node)[row(node) * WIDTH + 2] = pair(future, population(node));
    }

    void setPopulation(int node, int population) {
        page(node)[row(node) * WIDTH + 2] = pair(future(node), population);
    }

    /** Follows a collection of the level below. A future that did not survive it is forgotten. */
    void renumberChildren(Survivors below) {
        for (int node = 1; node < size(); node++) {
            int future = future(node);
            int kept = future >= 0 && below.contains(future) ? below.renumbered(future) : UNKNOWN;
            write(node, renumbered(north(node), below), renumbered(south(node), below), pair(kept, population(node)));
        }
    }

    @Override
    int hashAt(long[] page, int at) {
        return hash(page[at], page[at + 1]);
    }

    private long known(int node) {
        return page(node)[row(node) * WIDTH + 2];
    }

    private void write(int node, long north, long south, long known) {
        long[] page = page(node);
        int at = row(node) * WIDTH;
        page[at] = north;
        page[at + 1] = south;
        page[at + 2] = known;
    }

    private static long renumbered(long pair, Survivors survivors) {
        return pair(survivors.renumbered(west(pair)), survivors.renumbered(east(pair)));
    }

    static int hash(long north, long south) {
        long sum = north * 0x9E3779B97F4A7C15L + south * 0xC2B2AE3D27D4EB4FL;
        return (int) ((sum ^ sum >>> 32) * 0xD6E8FEB86659FD93L >>> 32);
    }
}
