package life.format.encode;

import java.io.IOException;
import life.core.Board;
import life.core.Rule;
import life.format.common.Limits;
import life.format.common.PatternData;
import life.format.common.Rulestring;
import life.format.quadtree.RunScanner;

/** Writes Life 1.06: the coordinates of each live cell on a line. */
public final class Life106Encoder implements Encoder {

    private static final int SHORTEST_LINE = "0 0\n".length();
    private static final int LONGEST_LINE = 2 * (Encoder.length(Long.MIN_VALUE) + 1);

    @Override
    public boolean mayBeTooLong(Board board) {
        long cells = Encoder.listedCells(board);
        if (cells * SHORTEST_LINE > Limits.TEXT_LENGTH) {
            throw PatternOutput.tooLong();
        }
        return cells * LONGEST_LINE > ROOM_FOR_CELLS;
    }

    @Override
    public void encode(PatternData pattern, PatternOutput out) throws IOException {
        Board board = pattern.board();
        out.put("#Life 1.06\n");
        out.notes(pattern, "#N", "#O", "#D");
        // Other programs read #N as "Conway's rule", so the #R line must come after it.
        if (!board.rule().equals(Rule.LIFE) || !board.edges().isInfinite()) {
            out.put("#R ").put(Rulestring.of(board)).put('\n');
        }
        RunScanner.forEach(board, out.token(), (x, y, length) -> {
            for (long i = 0; i < length; i++) {
                out.number(x + i).put(' ').number(y).put('\n');
            }
        });
    }
}
