package life.game;

import java.util.SplittableRandom;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.tools.RandomFill;

/** The editing operations that {@link Board} does not have itself. */
public final class BoardEdits {

    /** The largest width or height that the user can give a board. */
    public static final int MAX_SIZE = 32_768;

    /** A longer line, which can only be drawn when zoomed far out, becomes 256 dots. */
    private static final long LONGEST_SOLID_LINE = 1 << 16;

    private static final long DOTS = 256;

    private BoardEdits() {}

    /** The cells on a straight line, both ends included. */
    public static Board line(Point from, Point to) {
        double dx = (double) (to.x() - from.x());
        double dy = (double) (to.y() - from.y());
        long length = (long) Math.max(Math.abs(dx), Math.abs(dy));
        long steps = length > LONGEST_SOLID_LINE ? DOTS : length;
        BoardBuilder line = new BoardBuilder().add(to.x(), to.y());
        for (long step = 0; step < steps; step++) {
            line.add(from.x() + Math.round(dx * step / steps), from.y() + Math.round(dy * step / steps));
        }
        return line.build();
    }

    /** The outline of the rectangle that has these opposite corners. */
    public static Board rectangle(Point corner, Point opposite) {
        Box box = Box.spanning(corner, opposite);
        Board solid = Board.empty(Edges.INFINITE).filled(box);
        return Math.min(box.width(), box.height()) <= 2
                ? solid
                : solid.erased(new Box(box.x() + 1, box.y() + 1, box.width() - 2, box.height() - 2));
    }

    /** The board with an area refilled at random. An area of over 2^30 cells is refused. */
    public static Board withSoup(Board board, Box area, double density) {
        if (isTooLarge(area)) {
            throw new RefusalException("a random fill covers at most 32,768 × 32,768 cells; zoom in or select less");
        }
        return RandomFill.of(board, area, density, new SplittableRandom());
    }

    /** The board with the live cells of an area emptied, and its other cells in a state. Over 2^30 cells are refused. */
    public static Board inverted(Board board, Box area, int state) {
        if (isTooLarge(area)) {
            throw new RefusalException("at most 32,768 × 32,768 cells can be inverted; select less");
        }
        Board notAlive = board.cleared().filled(area).minus(board.living());
        return board.erased(area).withState(notAlive, state);
    }

    static boolean isTooLarge(Box area) {
        return (double) area.width() * area.height() > (double) MAX_SIZE * MAX_SIZE;
    }

    /** The cells of an area alone, on a torus of its size. A side of over {@link #MAX_SIZE} is refused. */
    public static Board torusOf(Board board, Box area) {
        if (Math.max(area.width(), area.height()) > MAX_SIZE) {
            throw new RefusalException("a board is at most 32,768 cells each way; select less");
        }
        Board torus = board.cleared().withEdges(Edges.wrap((int) area.width(), (int) area.height()));
        Point middle = torus.edges().box().centre();
        return torus.pasted(
                board.cropped(area),
                middle.x() - area.centre().x(),
                middle.y() - area.centre().y());
    }

    /** The board with other edges. A pattern that would not fit in its present place is centred first. */
    public static Board refitted(Board board, Edges edges) {
        Board empty = board.cleared().withEdges(edges);
        Point middle = board.bounds()
                .filter(bounds -> !empty.edges().box().contains(bounds))
                .map(Box::centre)
                .orElse(new Point(0, 0));
        return empty.pasted(board, -middle.x(), -middle.y());
    }

    /** The same cells on an infinite board. If the rule fills empty space it needs its edges, and the board keeps them. */
    public static Board withoutEdges(Board board) {
        return board.automaton().fillsEmptySpace() ? board : board.withEdges(Edges.INFINITE);
    }
}
