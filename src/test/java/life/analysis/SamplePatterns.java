package life.analysis;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.engine.Engine;
import life.library.Library;

/** Patterns for the tests. Each has the top-left corner of its picture at the origin. */
public final class SamplePatterns {

    static final long MAX_COORDINATE = (1L << 62) - 1;

    public static final Board BLOCK = rows("OO OO");
    public static final Board BLINKER = rows("OOO");
    public static final Board BEACON = rows("OO.. O... ...O ..OO");
    public static final Board EATER = rows("OO.. O.O. ..O. ..OO");
    public static final Board PENTADECATHLON = rows("..O....O.. OO.OOOO.OO ..O....O..");
    public static final Board FIGURE_EIGHT = rows("OOO... OOO... OOO... ...OOO ...OOO ...OOO");

    public static final Board PULSAR = Board.fromPicture("""
            ..OOO...OOO..
            .............
            O....O.O....O
            O....O.O....O
            O....O.O....O
            ..OOO...OOO..
            .............
            ..OOO...OOO..
            O....O.O....O
            O....O.O....O
            O....O.O....O
            .............
            ..OOO...OOO..
            """);

    /** Flies south-east. */
    public static final Board GLIDER = rows(".O. ..O OOO");

    /** Flies west. */
    public static final Board LIGHTWEIGHT = rows(".O..O O.... O...O OOOO.");

    public static final Board R_PENTOMINO = rows(".OO OO. .O.");
    public static final Board DIEHARD = rows("......O. OO...... .O...OOO");

    static final Board QUEEN_BEE_SHUTTLE = Board.fromPicture("""
            .........O............
            .......O.O............
            ......O.O.............
            OO...O..O...........OO
            OO....O.O...........OO
            .......O.O............
            .........O............
            """);

    public static final Board GUN =
            Library.find("Gosper glider gun").orElseThrow().pattern().board();

    private SamplePatterns() {}

    /** A picture with spaces between its rows. */
    public static Board rows(String rows) {
        return Board.fromPicture(rows.replace(' ', '\n'));
    }

    public static Board all(Board first, Board... others) {
        Board all = first;
        for (Board other : others) {
            all = all.union(other);
        }
        return all;
    }

    public static Moment start(Board board) {
        return new Moment(board, 0);
    }

    public static Board under(String rule, Board board) {
        return board.withAutomaton(Rule.parse(rule));
    }

    public static Board after(long generations, Board board) {
        return Engine.automatic().advance(start(board), generations).board();
    }

    /** A pattern turned by half a turn about the origin. */
    public static Board reversed(Board board) {
        return board.oriented(Orientation.FLIP_LEFT_RIGHT).oriented(Orientation.FLIP_TOP_BOTTOM);
    }

    /** A pattern on a torus, wrapped round wherever it passes the edges. */
    public static Board wrapped(Board board, int width, int height) {
        Board torus = Board.empty(Edges.wrap(width, height)).withAutomaton(board.automaton());
        for (Point cell : board.occupiedCells().toList()) {
            long x = Math.floorMod(cell.x() + width / 2, (long) width) - width / 2;
            long y = Math.floorMod(cell.y() + height / 2, (long) height) - height / 2;
            torus = torus.with(new Point(x, y), true);
        }
        return torus;
    }

    /** A token that lets the work start: it is cancelled from its 50th poll on. */
    static CancellationToken cancelledWhileRunning() {
        AtomicInteger polls = new AtomicInteger();
        return () -> polls.incrementAndGet() >= 50;
    }

    public static Board soup(int side, Edges edges, long seed) {
        return RandomFill.of(
                Board.empty(edges), new Box(-side / 2, -side / 2, side, side), 0.5, new SplittableRandom(seed));
    }
}
