package life.engine.tile;

import life.core.Point;

/** A line of ghosts, which are places just beyond the board's edge, and the line of cells that they stand for. */
record Seam(Place cellsPlace, Line cells, Place ghostsPlace, Line ghosts, boolean reversed) {

    /** The ghosts run rightwards or downwards; the cells may run any way. */
    static Seam between(Point firstCell, Point lastCell, Point firstGhost, Point lastGhost) {
        return new Seam(
                Place.of(firstCell),
                Line.between(firstCell, lastCell),
                Place.of(firstGhost),
                Line.between(firstGhost, lastGhost),
                lastCell.x() < firstCell.x() || lastCell.y() < firstCell.y());
    }

    /** Makes the ghosts like the cells, and returns the directions in which the ghosts' tile is seen to change. */
    int copy(Tile from, Tile to, int phase) {
        long bits = from.read(cells, phase);
        return to.write(ghosts, reversed ? Long.reverse(bits) >>> -cells.length() : bits, phase);
    }
}
