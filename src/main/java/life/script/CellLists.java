package life.script;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.IntUnaryOperator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Point;
import life.core.error.RefusalException;
import life.format.quadtree.RunScanner;

/**
 * Converts between boards and Golly's cell lists. A list of even length holds x and y for each cell. One of odd length
 * holds x, y and the state, and ends with a 0 if it would otherwise be even. Lists cross the pipe as 64-bit integers in
 * Base64, which both sides convert much faster than digits.
 */
final class CellLists {

    private static final int MAX_CELLS = 20_000_000;

    private CellLists() {}

    /** The cells of a list, with another board's rule and edges. No cell may be listed in two states. */
    static Board toBoard(String list, Board like) {
        return toBoard(list, like, state -> state);
    }

    /** A board with the cells of a list in their listed states, even where that is 0. */
    static Board writtenOn(Board board, String list) {
        return board.minus(toBoard(list, board, state -> 1)).union(toBoard(list, board));
    }

    private static Board toBoard(String list, Board like, IntUnaryOperator stateFor) {
        LongBuffer numbers = ByteBuffer.wrap(Base64.getDecoder().decode(list))
                .order(ByteOrder.nativeOrder())
                .asLongBuffer();
        boolean hasStates = numbers.remaining() % 2 == 1;
        BoardBuilder cells = new BoardBuilder();
        while (numbers.remaining() > 1) {
            Point cell = new Point(numbers.get(), numbers.get());
            RefusalException.require(like.edges().box().contains(cell), "cell is outside grid boundary");
            cells.add(cell.x(), cell.y(), hasStates ? stateFor.applyAsInt((int) numbers.get()) : 1);
        }
        return cells.build(like.automaton(), like.edges());
    }

    /** A board's cells in reading order. They have states if its rule has more than two. */
    static String of(Board board) throws IOException {
        RefusalException.require(board.populationAsLong() <= MAX_CELLS, "a cell list holds at most 20,000,000 cells");
        boolean hasStates = board.automaton().states() > 2 && !board.isEmpty();
        int population = (int) board.populationAsLong();
        int length = hasStates ? (3 * population) | 1 : 2 * population;
        ByteBuffer numbers = ByteBuffer.allocate(length * Long.BYTES).order(ByteOrder.nativeOrder());
        RunScanner.forEach(board, (x, y, run, state) -> {
            for (long i = 0; i < run; i++) {
                numbers.putLong(x + i).putLong(y);
                if (hasStates) {
                    numbers.putLong(state);
                }
            }
        });
        return Base64.getEncoder().encodeToString(numbers.array());
    }

    /** The state of every cell in a small box, row by row, as a byte each. */
    static String statesIn(Board board, Box box) throws IOException {
        byte[] states = new byte[Math.toIntExact(box.width() * box.height())];
        RunScanner.forEach(board.cropped(box), (x, y, run, state) -> {
            int first = (int) ((y - box.y()) * box.width() + x - box.x());
            Arrays.fill(states, first, first + (int) run, (byte) state);
        });
        return Base64.getEncoder().encodeToString(states);
    }

    /** The number that Golly's {@code hash} gives for the cells in a box, so that lists of hashes carry over. */
    static int hash(Board board, Box box) throws IOException {
        boolean hasStates = board.automaton().states() > 2;
        int[] hash = {31_415_962};
        RunScanner.forEach(board.cropped(box), (x, y, run, state) -> {
            CancellationToken.threadInterrupt().throwIfCancelled();
            for (long i = 0; i < run; i++) {
                int placed = mix(mix(hash[0], y - box.y()), x + i - box.x());
                hash[0] = hasStates ? mix(placed, state) : placed;
            }
        });
        return hash[0];
    }

    private static int mix(int hash, long value) {
        return (hash * 1_000_003) ^ (int) value;
    }
}
