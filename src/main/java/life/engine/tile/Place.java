package life.engine.tile;

import life.core.Box;
import life.core.Point;
import life.core.tree.Leaf;
import org.jspecify.annotations.Nullable;

/** Where a tile stands, counted in tiles from the origin. Places are ordered as one reads. */
record Place(long column, long row) implements Comparable<Place> {

    static Place of(Point cell) {
        return new Place(cell.x() >> Leaf.LEVEL, cell.y() >> Leaf.LEVEL);
    }

    /** The place in one of the {@link Directions}. */
    Place towards(int direction) {
        return new Place(column + direction % 3 - 1, row + direction / 3 - 1);
    }

    Box box() {
        return new Box(column << Leaf.LEVEL, row << Leaf.LEVEL, Leaf.SIDE, Leaf.SIDE);
    }

    @Override
    public int compareTo(Place other) {
        return row != other.row ? Long.compare(row, other.row) : Long.compare(column, other.column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place place && column == place.column && row == place.row;
    }

    /** Mixes well: the places of a board are a dense grid, on which the default collides badly. */
    @Override
    public int hashCode() {
        return Long.hashCode((column * 0x9E3779B97F4A7C15L + row) * 0xC2B2AE3D27D4EB4FL);
    }
}
