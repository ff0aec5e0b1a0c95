package life.engine.tile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The tiles that exist, linked to their neighbours. Everywhere else is dead. Each tile has a slot, numbered from 0, so
 * that a set of tiles is a {@link BitSet}.
 */
final class Mosaic {

    private final Border border;
    private final long capacity;
    private final Tile absent = new Tile();
    private final Map<Place, Tile> byPlace = new HashMap<>();
    private final List<Tile> bySlot = new ArrayList<>();

    Mosaic(Border border, long capacity) {
        this.border = border;
        this.capacity = capacity;
    }

    int size() {
        return bySlot.size();
    }

    Tile get(int slot) {
        return bySlot.get(slot);
    }

    /** The tile at a place, which is made if there is none. */
    Tile at(Place place) {
        Tile tile = byPlace.get(place);
        return tile != null ? tile : add(place);
    }

    /** Makes the neighbours that a tile lacks in some directions. */
    void surround(Tile tile, int directions) {
        for (int lacking = directions & tile.missing(); lacking != 0; lacking &= lacking - 1) {
            add(tile.place().towards(Integer.numberOfTrailingZeros(lacking)));
        }
    }

    /** Throws {@link OutOfMemoryError} if that many more tiles will not fit. */
    void requireRoomFor(long tiles) {
        if (tiles > capacity - size()) {
            throw new OutOfMemoryError("the pattern covers more tiles than memory can hold");
        }
    }

    /**
     * Drops the blank tiles that are not awake, and renumbers the rest so that neighbours are stepped together.
     *
     * @return the tiles that are awake, by their new slots
     */
    BitSet tidy(BitSet awake) {
        List<Tile> tiles = new ArrayList<>(bySlot);
        tiles.sort(Comparator.comparing(Tile::place));
        bySlot.clear();
        BitSet renumbered = new BitSet();
        for (Tile tile : tiles) {
            if (awake.get(tile.slot()) || !tile.isBlank()) {
                renumbered.set(size(), awake.get(tile.slot()));
                append(tile);
            } else {
                byPlace.remove(tile.place());
                tile.unlink(absent);
            }
        }
        return renumbered;
    }

    private Tile add(Place place) {
        requireRoomFor(1);
        Tile tile = new Tile(place, border.mask(place), border.touches(place), absent);
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            Tile neighbour = byPlace.get(place.towards(direction));
            if (neighbour != null) {
                tile.link(direction, neighbour);
            }
        }
        byPlace.put(place, tile);
        append(tile);
        return tile;
    }

    private void append(Tile tile) {
        tile.moveTo(size());
        bySlot.add(tile);
    }
}
