package life.engine.tile;

import life.core.Point;

/** A line of ghost cells just beyond the board's edge, and the line of board cells that is copied into them. */
record GhostCopy(TileCoord sourceTile, TileSegment cells, TileCoord ghostTile, TileSegment ghosts, boolean reversed) {

    /** The ghost cells must run rightwards or downwards. The source cells may run in any direction. */
    static GhostCopy between(Point firstCell, Point lastCell, Point firstGhost, Point lastGhost) {
        return new GhostCopy(
                TileCoord.of(firstCell),
                TileSegment.between(firstCell, lastCell),
                TileCoord.of(firstGhost),
                TileSegment.between(firstGhost, lastGhost),
                lastCell.x() < firstCell.x() || lastCell.y() < firstCell.y());
    }

    /** Copies the cells, given the index of each tile's first row. Returns a bit for each column that changed. */
    long copy(long[] rows, int cellsTile, int ghostsTile) {
        long bits = cells.read(rows, cellsTile);
        return ghosts.write(rows, ghostsTile, reversed ? Long.reverse(bits) >>> -cells.length() : bits);
    }
}
