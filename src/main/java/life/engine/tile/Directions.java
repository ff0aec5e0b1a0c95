package life.engine.tile;

/** The nine directions from a tile, numbered 0 to 8 in reading order. A set of them is an {@code int}, a bit each. */
final class Directions {

    static final int NORTH = 1;
    static final int WEST = 3;
    static final int EAST = 5;
    static final int SOUTH = 7;
    static final int COUNT = 9;
    static final int ALL = (1 << COUNT) - 1;

    private Directions() {}

    static int opposite(int direction) {
        return COUNT - 1 - direction;
    }

    static boolean contains(int directions, int direction) {
        return (directions >> direction & 1) != 0;
    }

    /**
     * The tiles that can see a change, given the columns that changed in the top row, in any row, and in the bottom.
     */
    static int affected(long top, long anywhere, long bottom) {
        return affected(top) | affected(anywhere) << 3 | affected(bottom) << 6;
    }

    /** Three bits, found without a branch: for the first column, for any column, and for the last. */
    private static int affected(long columns) {
        return (int) ((columns & 1) | (columns | -columns) >>> 63 << 1 | columns >>> 63 << 2);
    }
}
