package life.engine.tile;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The sparse set of tiles, with links between neighbours. Where there is no tile, all cells are empty.
 *
 * <p>Each tile has an index, its <em>slot</em>. The data that a step needs is in arrays indexed by slot, and a set of
 * tiles is a {@link BitSet}. Slot 0 is always empty, and stands in for a missing neighbour.
 */
final class TileGrid {

    /** The approximate size of a tile apart from its cells. */
    static final int BYTES_PER_TILE = 290;

    static final int FIRST_SLOT = 1;

    private static final int NO_TILE = 0;
    private static final int SPARE_SLOTS = 16;

    private final GhostCells ghostCells;
    private final int maxSlots;
    private final Map<TileCoord, Tile> byCoord = new HashMap<>();
    private final BitSet offBoard = new BitSet();
    private final BitSet free = new BitSet();
    private final TileStorage cells;
    private Tile[] tiles = {};
    private int[] neighbours = {};
    private int[] missing = {};
    private boolean[] onBorder = {};
    private int slots = FIRST_SLOT;

    TileGrid(TileStorage cells, GhostCells ghostCells, long maxTiles) {
        this.cells = cells;
        this.ghostCells = ghostCells;
        this.maxSlots = (int) Math.min(FIRST_SLOT + maxTiles, TileBuffers.MAX_SLOTS);
    }

    /** The number of tiles. */
    int size() {
        return byCoord.size();
    }

    /** The first slot that has never been used. */
    int slots() {
        return slots;
    }

    TileStorage cells() {
        return cells;
    }

    Tile get(int slot) {
        return tiles[slot];
    }

    int neighbour(int slot, int direction) {
        return neighbours[slot * Directions.COUNT + direction];
    }

    /** The directions in which a tile has no neighbour. */
    int missing(int slot) {
        return missing[slot];
    }

    /** Whether a change to the tile needs a ghost-cell update or a check of the coordinate limit. */
    boolean isOnBorder(int slot) {
        return onBorder[slot];
    }

    /** The tiles that lie outside the board and hold only ghost cells. Do not modify the result. */
    BitSet offBoard() {
        return offBoard;
    }

    /** The tile at a position. It is created if necessary. */
    Tile at(TileCoord coord) {
        Tile tile = byCoord.get(coord);
        return tile != null ? tile : add(coord);
    }

    /** Creates the tile's missing neighbours in these directions. */
    void addNeighbours(int slot, int directions) {
        for (int lacking = directions & missing[slot]; lacking != 0; lacking &= lacking - 1) {
            add(tiles[slot].coord().towards(Integer.numberOfTrailingZeros(lacking)));
        }
    }

    /** Makes room for more tiles. If that would exceed the limit, throws {@link OutOfMemoryError} before allocating. */
    void reserve(long more) {
        if (more > maxSlots - FIRST_SLOT - size()) {
            throw new OutOfMemoryError("the pattern covers more tiles than memory can hold");
        }
        long needed = FIRST_SLOT + size() + more;
        if (needed > tiles.length) {
            int capacity = (int) Math.min(needed + needed / 4 + SPARE_SLOTS, maxSlots);
            for (TileBuffers plane : cells.planes) {
                plane.resize(capacity);
            }
            tiles = Arrays.copyOf(tiles, capacity);
            neighbours = Arrays.copyOf(neighbours, capacity * Directions.COUNT);
            missing = Arrays.copyOf(missing, capacity);
            onBorder = Arrays.copyOf(onBorder, capacity);
        }
    }

    /** Removes the blank tiles that are asleep. Their slots stay blank, and are used again. */
    void sweep(BitSet awake) {
        for (int slot = FIRST_SLOT; slot < slots; slot++) {
            if (!free.get(slot) && !awake.get(slot) && cells.isBlank(slot) && tiles[slot].hasOnlyEmptyLeaves()) {
                remove(slot);
            }
        }
    }

    private void remove(int slot) {
        byCoord.remove(tiles[slot].coord());
        free.set(slot);
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            link(neighbour(slot, direction), Directions.opposite(direction), NO_TILE);
            link(slot, direction, NO_TILE);
        }
    }

    private Tile add(TileCoord coord) {
        reserve(1);
        int slot = free.isEmpty() ? slots++ : free.nextSetBit(0);
        free.clear(slot);
        Tile tile = new Tile(coord, slot, cells.stateBits());
        tiles[slot] = tile;
        byCoord.put(coord, tile);
        long[] mask = ghostCells.mask(coord);
        for (TileBuffers plane : cells.planes) {
            plane.setMask(slot, mask);
        }
        onBorder[slot] = ghostCells.needsEdgeHandling(coord);
        offBoard.set(slot, ghostCells.excludes(coord));
        missing[slot] = Directions.ALL;
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            Tile neighbour = byCoord.get(coord.towards(direction));
            if (neighbour != null) {
                link(slot, direction, neighbour.slot());
                link(neighbour.slot(), Directions.opposite(direction), slot);
            }
        }
        return tile;
    }

    private void link(int slot, int direction, int neighbour) {
        neighbours[slot * Directions.COUNT + direction] = neighbour;
        missing[slot] = (missing[slot] & ~(1 << direction)) | (neighbour == NO_TILE ? 1 << direction : 0);
    }
}
