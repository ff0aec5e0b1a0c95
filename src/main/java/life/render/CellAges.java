package life.render;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;

/**
 * A board, with the age of each live cell for colouring by age. An age counts frames, up to 8.
 *
 * @param layers layer n holds the cells that were alive in each of the last n + 1 frames, so layer 0 is the board
 */
public record CellAges(List<Board> layers) implements ShadedCells {

    private static final int MAX_AGE = 8;

    /** A board without ages. All its live cells get the ordinary colour, and count as old in the next frame. */
    public static CellAges unknown(Board board) {
        return new CellAges(List.of(board));
    }

    /** The ages in the next frame. To limit the cost, only cells in the visible area grow older. */
    public CellAges followedBy(Board next, Box visible) {
        Board tracked = next.cropped(visible);
        List<Board> aged = new ArrayList<>(List.of(next));
        for (int layer = 0; layer < MAX_AGE - 1; layer++) {
            aged.add(tracked.intersection(layers.get(Math.min(layer, layers.size() - 1))));
        }
        return new CellAges(aged);
    }

    /** The ages after an edit: added cells are newborn, and the others keep their ages. */
    public CellAges editedTo(Board edited) {
        return new CellAges(
                Stream.concat(Stream.of(edited), layers.stream().skip(1).map(edited::intersection))
                        .toList());
    }

    @Override
    public int colour(int index, Palette palette) {
        int age = Integer.bitCount(index);
        return age == 0
                ? palette.dead()
                : palette.colourOfAge(age == layers.size() ? 1 : (age - 1.0) / (layers.size() - 1));
    }
}
