package life.engine.tile;

import life.core.Box;
import life.core.Point;
import life.core.tree.Leaf;
import org.jspecify.annotations.Nullable;

/** Where a tile stands, counted in tiles from the origin. Places are ordered as one reads. */
record TileCoord(long column, long row) implements Comparable<TileCoord> {

    static TileCoord of(Point cell) {
        return new TileCoord(cell.x() >> Leaf.LEVEL, cell.y() >> Leaf.LEVEL);
    }

    /** The coord in one of the {@link Directions}. */
    TileCoord towards(int direction) {
        return new TileCoord(column + direction % 3 - 1, row + direction / 3 - 1);
    }

    Box box() {
        return new Box(column << Leaf.LEVEL, row << Leaf.LEVEL, Leaf.SIDE, Leaf.SIDE);
    }

    @Override
    public int compareTo(TileCoord other) {
        return row != other.row ? Long.compare(row, other.row) : Long.compare(column, other.column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileCoord coord && column == coord.column && row == coord.row;
    }

    /** Mixes well: the coords of a board are a dense grid, on which the default collides badly. */
    @Override
    public int hashCode() {
        return Long.hashCode((column * 0x9E3779B97F4A7C15L + row) * 0xC2B2AE3D27D4EB4FL);
    }
}
