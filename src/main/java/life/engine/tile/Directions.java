package life.engine.tile;

/** The nine directions from a tile, numbered 0 to 8 in reading order. A set of them is an {@code int}, a bit each. */
final class Directions {

    static final int NORTH = 1;
    static final int WEST = 3;
    static final int CENTRE = 4;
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
     * The directions of the tiles that a change affects, given the columns changed in the top, any and the bottom row.
     */
    static int affected(long top, long anywhere, long bottom) {
        return affected(top) | affected(anywhere) << 3 | affected(bottom) << 6;
    }

    /** Three bits, computed without a branch: the first column changed, any column changed, the last column changed. */
    private static int affected(long columns) {
        return (int) ((columns & 1) | (columns | -columns) >>> 63 << 1 | columns >>> 63 << 2);
    }
}
