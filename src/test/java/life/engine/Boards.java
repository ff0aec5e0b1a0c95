package life.engine;

import java.util.Random;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.tree.Branch;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import life.library.Library;

/** Boards that the engines' tests share. */
final class Boards {

    /** Moves one cell right and down in four generations. */
    static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");

    static final Board ACORN = Board.fromPicture(".O.....\n...O...\nOO..OOO");

    static final Board GLIDER_GUN =
            Library.find("Gosper glider gun").orElseThrow().pattern().board();

    private Boards() {}

    static Board soup(int side, Edges edges) {
        return Board.empty(edges).withRandom(new Box(-side / 2, -side / 2, side, side), 0.4, new Random(side));
    }

    /** A square of side 2 to a power, with a copy of a small board in each 64 by 64 cells. */
    static Board field(Board motif, int level) {
        Node node = motif.tree().leafAt(0, 0);
        while (node.level() < level) {
            node = Branch.of(node, node, node, node);
        }
        return motif.withTree(Quadtree.centred((Branch) node));
    }
}
