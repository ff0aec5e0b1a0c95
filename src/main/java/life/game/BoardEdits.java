package life.game;

import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/** What the editing tools do to a board. */
public final class BoardEdits {

    /** Longer lines, which only a view from very far can give, are dotted. */
    private static final long LONGEST_SOLID_LINE = 1 << 16;

    private static final long DOTS = 256;

    private BoardEdits() {}

    /** The board with every cell on a straight line, both ends included, alive or dead. */
    public static Board withLine(Board board, Point from, Point to, boolean alive) {
        double dx = (double) (to.x() - from.x());
        double dy = (double) (to.y() - from.y());
        long length = (long) Math.max(Math.abs(dx), Math.abs(dy));
        long steps = length > LONGEST_SOLID_LINE ? DOTS : length;
        QuadtreeBuilder line = new QuadtreeBuilder();
        for (long step = 0; step < steps; step++) {
            line.add(from.x() + Math.round(dx * step / steps), from.y() + Math.round(dy * step / steps));
        }
        line.add(to.x(), to.y());
        return board.withTree(
                alive ? board.tree().union(line.build()) : board.tree().minus(line.build()));
    }

    public static Board erasedInside(Board board, Box area) {
        return board.withTree(board.tree().minus(area.toTree()));
    }

    public static Board erasedOutside(Board board, Box area) {
        return board.withTree(board.tree().intersection(area.toTree()));
    }

    /** The board with no cells, and the same edges and rule. */
    public static Board cleared(Board board) {
        return board.withTree(Quadtree.EMPTY);
    }

    /** The board within other edges. A pattern that would not fit where it is, is centred first. */
    public static Board refitted(Board board, Edges edges) {
        Board unbounded = board.withEdges(Edges.INFINITE);
        return board.bounds()
                .filter(bounds -> !edges.box().contains(bounds))
                .map(bounds -> unbounded.translated(
                        -bounds.centre().x(), -bounds.centre().y()))
                .orElse(unbounded)
                .withEdges(edges);
    }
}
