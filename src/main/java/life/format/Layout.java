package life.format;

import life.core.tree.Quadtree;

/**
 * The cells that a parser has read.
 *
 * @param positioned whether the file says where they lie; if not, they lie in a frame that starts at (0, 0)
 * @param width of that frame, dead margins included, or 0 if the file does not tell
 * @param height likewise
 */
record Layout(Quadtree cells, boolean positioned, long width, long height) {

    static Layout positioned(Quadtree cells) {
        return new Layout(cells, true, 0, 0);
    }

    static Layout framed(Quadtree cells, long width, long height) {
        return new Layout(cells, false, width, height);
    }
}
