package life.engine;

import java.util.List;
import java.util.Random;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.rule.Automaton;
import life.core.tools.RandomFill;
import life.core.tree.BitPlanes;
import life.core.tree.Branch;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import life.format.rule.RuleFiles;
import life.library.Library;

/** Boards that the engines' tests share. */
final class Boards {

    /** Moves one cell right and down in four generations. */
    static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");

    static final Board ACORN = Board.fromPicture(".O.....\n...O...\nOO..OOO");

    static final Board GLIDER_GUN =
            Library.find("Gosper glider gun").orElseThrow().pattern().board();

    /** Langton's ant on an empty plane. It starts its highway near generation 10,000. */
    static final Board ANT = new BoardBuilder().add(0, 0, 2).build(named("Langtons-Ant"), Edges.INFINITE);

    private Boards() {}

    /** An automaton of any family, or one of Life's own rule files. */
    static Automaton named(String name) {
        return new RuleFiles(List.of()).resolve(name);
    }

    static Board soup(int side, Edges edges) {
        return RandomFill.of(Board.empty(edges), new Box(-side / 2, -side / 2, side, side), 0.4, new Random(side));
    }

    /** A square of side 2 to a power, with a copy of a small board in each 64 by 64 cells. */
    static Board field(Board motif, int level) {
        Node node = motif.planes().occupied().leafAt(0, 0);
        while (node.level() < level) {
            node = Branch.of(node, node, node, node);
        }
        return motif.withPlanes(BitPlanes.of(Quadtree.centred((Branch) node)));
    }
}
