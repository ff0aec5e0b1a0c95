package life.find.collision;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.rule.Rule;

/**
 * A glider in flight.
 *
 * @param direction 0 for south-east; 1 is added for west, and 2 for north
 * @param phase from 0 to 3
 * @param x the left of the 4 × 4 square that holds all four phases
 */
public record FlyingGlider(int direction, int phase, int x, int y) {
    static final int SIZE = 4;

    /** For each direction and phase, the rows of the square, with the leftmost cell in bit 0. */
    private static final long[][] ROWS =
            IntStream.range(0, 16).mapToObj(i -> rowsOf(i / 4, i % 4)).toArray(long[][]::new);

    private static long[] rowsOf(int direction, int phase) {
        long[] rows = new long[SIZE];
        Board glider = Stream.iterate(Board.fromPicture(".O.\n..O\nOOO"), Board::next)
                .skip(phase)
                .findFirst()
                .orElseThrow();
        glider.forEachCell((x, y) ->
                rows[(int) (direction < 2 ? y : SIZE - 1 - y)] |= 1L << (direction % 2 == 0 ? x : SIZE - 1 - x));
        return rows;
    }

    /** Whether a rule is the same in all orientations, and has Conway's glider. */
    public static boolean fliesUnder(Rule rule) {
        return rule.isIsotropic()
                && !rule.backgroundAt(1)
                && IntStream.range(0, 4)
                        .mapToObj(phase -> new FlyingGlider(0, phase, 0, 0))
                        .allMatch(glider -> glider.board()
                                .withAutomaton(rule)
                                .next()
                                .hasSameCells(glider.after(1).board()));
    }

    /** The number of generations may be negative. */
    FlyingGlider after(int generations) {
        int cells = (phase + generations) >> 2;
        return new FlyingGlider(
                direction,
                (phase + generations) & 3,
                direction % 2 == 0 ? x + cells : x - cells,
                direction < 2 ? y + cells : y - cells);
    }

    /** The cells of one of its four rows, at their place in a {@link CellSquare}'s row. */
    long row(int index) {
        long cells = ROWS[4 * direction + phase][index];
        return x <= -SIZE || x >= Long.SIZE ? 0 : x < 0 ? cells >>> -x : cells << x;
    }

    Board board() {
        BoardBuilder board = new BoardBuilder();
        for (int index = 0; index < SIZE; index++) {
            board.addBits(x, y + index, ROWS[4 * direction + phase][index]);
        }
        return board.build();
    }
}
