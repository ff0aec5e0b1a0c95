package life.render;

import java.util.List;
import life.core.Board;

/** A board with further sets of cells, which shade it if it has two states. */
public sealed interface ShadedCells permits CellAges, CellFade {

    /** The board, and then the other sets. */
    List<Board> layers();

    /** The colour of a cell that is in layer n if bit n of the index is set. */
    int colour(int index, Palette palette);

    default Board board() {
        return layers().get(0);
    }
}
