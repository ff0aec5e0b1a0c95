package life.engine.tile;

import life.core.Point;

/** A line of ghosts, which are coords just beyond the board's edge, and the line of cells that they stand for. */
record GhostCopy(TileCoord sourceTile, TileSegment cells, TileCoord ghostTile, TileSegment ghosts, boolean reversed) {

    /** The ghosts run rightwards or downwards; the cells may run any way. */
    static GhostCopy between(Point firstCell, Point lastCell, Point firstGhost, Point lastGhost) {
        return new GhostCopy(
                TileCoord.of(firstCell),
                TileSegment.between(firstCell, lastCell),
                TileCoord.of(firstGhost),
                TileSegment.between(firstGhost, lastGhost),
                lastCell.x() < firstCell.x() || lastCell.y() < firstCell.y());
    }

    /** Makes the ghosts like the cells, given where each tile's rows start, and returns the columns that changed. */
    long copy(long[] rows, int cellsTile, int ghostsTile) {
        long bits = cells.read(rows, cellsTile);
        return ghosts.write(rows, ghostsTile, reversed ? Long.reverse(bits) >>> -cells.length() : bits);
    }
}
