package life.format;

import java.io.IOException;
import life.core.Board;
import life.core.Rule;

/** Writes Life 1.06: the coordinates of each live cell on a line. */
final class Life106Encoder implements Encoder {

    private static final int SHORTEST_LINE = "0 0\n".length();
    private static final int LONGEST_LINE = 2 * (Encoder.length(Long.MIN_VALUE) + 1);

    @Override
    public boolean mayBeTooLong(Board board) throws PatternException {
        long cells = Encoder.listedCells(board);
        if (cells * SHORTEST_LINE > Limits.TEXT_BYTES) {
            throw PatternOutput.tooLong(Format.LIFE_106);
        }
        return cells * LONGEST_LINE > ROOM_FOR_CELLS;
    }

    @Override
    public void encode(Pattern pattern, PatternOutput out) throws IOException {
        Board board = pattern.board();
        out.put("#Life 1.06\n");
        out.describe(pattern.description(), "#N", "#O", "#D");
        // To other programs #N means Conway's rule, so any other rule has to come after it.
        if (!board.rule().equals(Rule.LIFE) || !board.edges().isInfinite()) {
            out.put("#R ").put(Rulestring.of(board)).put('\n');
        }
        RunScanner.forEach(board.tree(), (x, y, length) -> {
            for (long i = 0; i < length; i++) {
                out.number(x + i).put(' ').number(y).put('\n');
            }
        });
    }
}
