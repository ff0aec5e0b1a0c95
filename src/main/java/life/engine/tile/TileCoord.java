package life.engine.tile;

import life.core.Box;
import life.core.Point;
import life.core.tree.Leaf;
import org.jspecify.annotations.Nullable;

/** A tile's position, counted in tiles from the origin. Positions are sorted in reading order. */
record TileCoord(long column, long row) implements Comparable<TileCoord> {

    static TileCoord of(Point cell) {
        return new TileCoord(cell.x() >> Leaf.LEVEL, cell.y() >> Leaf.LEVEL);
    }

    /** The adjacent position in one of the {@link Directions}. */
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

    /** A record's default hash has many collisions on a dense grid of positions, so this one multiplies them. */
    @Override
    public int hashCode() {
        return Long.hashCode((column * 0x9E3779B97F4A7C15L + row) * 0xC2B2AE3D27D4EB4FL);
    }
}
