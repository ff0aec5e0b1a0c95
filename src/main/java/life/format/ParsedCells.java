package life.format;

import life.core.tree.Quadtree;

/**
 * The cells that a parser has read.
 *
 * @param positioned whether the file says where they lie; if not, they lie in a frame that starts at (0, 0)
 * @param width of that frame, dead margins included, or 0 if the file does not tell
 * @param height likewise
 */
record ParsedCells(Quadtree cells, boolean positioned, long width, long height) {

    static ParsedCells positioned(Quadtree cells) {
        return new ParsedCells(cells, true, 0, 0);
    }

    static ParsedCells framed(Quadtree cells, long width, long height) {
        return new ParsedCells(cells, false, width, height);
    }
}
