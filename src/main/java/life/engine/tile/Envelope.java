package life.engine.tile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/** The cells that have been alive in any generation of a run. */
public final class Envelope {

    /** Two cells this far apart, or closer, are neighbours or have a neighbour in common. */
    private static final int REACH = 2;

    /** Some cells of one row of one tile. {@code y} is the row's coordinate on the board. */
    private record RowCells(long column, long y, long bits) {}

    private final Map<TileCoord, long[]> tiles = new HashMap<>();

    /** The envelope's rows in a tile, to which the caller adds cells. */
    long[] rowsAt(TileCoord coord) {
        return tiles.computeIfAbsent(coord, absent -> new long[Leaf.SIDE]);
    }

    /** Splits cells of the envelope into parts, one for each region of it that is out of reach of the others. */
    public List<Quadtree> separate(Quadtree cells) {
        Map<TileCoord, long[]> unvisited = new HashMap<>();
        tiles.forEach((coord, rows) -> unvisited.put(coord, rows.clone()));
        List<Quadtree> parts = new ArrayList<>();
        unvisited.forEach((coord, rows) -> {
            for (int y = 0; y < Leaf.SIDE; y++) {
                while (rows[y] != 0) {
                    RowCells seed = new RowCells(coord.column(), coord.box().y() + y, Long.lowestOneBit(rows[y]));
                    parts.add(floodFill(seed, unvisited, cells));
                }
            }
        });
        return parts;
    }

    /** Removes the seed's region from the unvisited cells, and returns those of {@code cells} that lie in it. */
    private static Quadtree floodFill(RowCells seed, Map<TileCoord, long[]> unvisited, Quadtree cells) {
        QuadtreeBuilder part = new QuadtreeBuilder();
        Deque<RowCells> pending = new ArrayDeque<>();
        visit(seed.column, seed.y, seed.bits, unvisited, pending);
        while (!pending.isEmpty()) {
            RowCells row = pending.pop();
            long left = row.column << Leaf.LEVEL;
            part.addBits(left, row.y, row.bits & cells.leafAt(left, row.y).row((int) row.y & 63));
            for (long y = row.y - REACH; y <= row.y + REACH; y++) {
                visit(row.column - 1, y, row.bits << 62 | row.bits << 63, unvisited, pending);
                visit(row.column, y, widened(row.bits), unvisited, pending);
                visit(row.column + 1, y, row.bits >>> 62 | row.bits >>> 63, unvisited, pending);
            }
        }
        return part.build();
    }

    /** Moves the unvisited cells among these bits, and those connected to them in the same row, to the pending list. */
    private static void visit(
            long column, long y, long bits, Map<TileCoord, long[]> unvisited, Deque<RowCells> pending) {
        long[] rows = bits == 0 ? null : unvisited.get(new TileCoord(column, y >> Leaf.LEVEL));
        if (rows == null) {
            return;
        }
        int row = (int) y & 63;
        long found = 0;
        for (long next = bits & rows[row]; next != 0; next = widened(next) & rows[row]) {
            found |= next;
            rows[row] &= ~next;
        }
        if (found != 0) {
            pending.push(new RowCells(column, y, found));
        }
    }

    private static long widened(long bits) {
        return bits | bits << 1 | bits << 2 | bits >>> 1 | bits >>> 2;
    }
}
