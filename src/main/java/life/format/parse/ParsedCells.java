package life.format.parse;

import life.core.Board;

/**
 * The cells that a parser has read, on the infinite plane.
 *
 * @param hasPosition whether the file gives coordinates; if not, the cells lie in a frame that starts at (0, 0)
 * @param width of that frame, including dead margins, or 0 if unknown
 * @param height of that frame, or 0 if unknown
 */
record ParsedCells(Board board, boolean hasPosition, long width, long height) {

    static ParsedCells positioned(Board board) {
        return new ParsedCells(board, true, 0, 0);
    }

    static ParsedCells framed(Board board, long width, long height) {
        return new ParsedCells(board, false, width, height);
    }
}
