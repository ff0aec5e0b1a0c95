package life.render;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.core.Box;
import life.core.tree.Quadtree;

/**
 * How long cells have been seen alive.
 *
 * @param tiers tier n holds the cells that were alive in each of the last n + 1 pictures
 */
public record CellAges(List<Quadtree> tiers) {

    private static final int TIERS = 8;

    /** Cells whose ages are not told apart. */
    public static CellAges unknown(Quadtree cells) {
        return new CellAges(List.of(cells));
    }

    /** The ages one picture later. They are kept within an area only, so that their cost is that of the view. */
    public CellAges followedBy(Quadtree cells, Box area) {
        Quadtree tracked = cells.intersection(area.toTree());
        List<Quadtree> next = new ArrayList<>(List.of(cells));
        for (int tier = 0; tier < TIERS - 1; tier++) {
            next.add(tiers.get(Math.min(tier, tiers.size() - 1)).intersection(tracked));
        }
        return new CellAges(next);
    }

    /** The ages after an edit: cells that were added are newborn, and no cell has aged. */
    public CellAges editedTo(Quadtree cells) {
        return new CellAges(
                Stream.concat(Stream.of(cells), tiers.stream().skip(1).map(cells::intersection))
                        .toList());
    }

    public Quadtree cells() {
        return tiers.get(0);
    }
}
