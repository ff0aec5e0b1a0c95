package life.format.encode;

import java.io.IOException;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.format.common.PatternData;
import life.format.common.Rulestring;
import life.format.quadtree.RunScanner;

/** Writes RLE as Golly does, with a #CXRLE line if the position, the generation or the grid needs one. */
public final class RleEncoder implements Encoder {

    private static final int LINE_LENGTH = 70;

    @Override
    public boolean mayBeTooLong(Board board) {
        long cells = Encoder.listedCells(board);
        // At worst each cell has a run of rows and a run of dead cells before it.
        return board.bounds()
                .filter(box ->
                        cells * (Encoder.length(box.width()) + Encoder.length(box.height()) + 4) > ROOM_FOR_CELLS)
                .isPresent();
    }

    @Override
    public void encode(PatternData pattern, PatternOutput out) throws IOException {
        Board board = pattern.board();
        Optional<Box> bounds = board.bounds();
        Box box = bounds.orElse(new Box(0, 0, 1, 1));
        long generation = pattern.generation();
        // Golly reads this line only if it is the first.
        if (box.x() != 0 || box.y() != 0 || generation != 0 || !board.edges().isInfinite()) {
            out.put("#CXRLE Pos=").number(box.x()).put(',').number(box.y());
            if (generation != 0) {
                out.put(" Gen=").number(generation);
            }
            out.put('\n');
        }
        out.notes(pattern, "#N", "#O", "#C");
        out.put("x = ").number(bounds.isEmpty() ? 0 : box.width());
        out.put(", y = ").number(bounds.isEmpty() ? 0 : box.height());
        out.put(", rule = ").put(Rulestring.of(board)).put('\n');
        TokenWriter tokens = new TokenWriter(box, out);
        RunScanner.forEach(board, out.token(), tokens);
        tokens.put(1, '!');
        out.put('\n');
    }

    /** Writes runs as tokens, and never breaks a line within one. */
    private static final class TokenWriter implements RunScanner.Visitor {

        private final long left;
        private final PatternOutput out;
        private long nextX;
        private long nextY;
        private int column;

        TokenWriter(Box box, PatternOutput out) {
            this.left = box.x();
            this.out = out;
            nextX = box.x();
            nextY = box.y();
        }

        @Override
        public void visit(long x, long y, long length) throws IOException {
            put(y - nextY, '$');
            put(x - (y == nextY ? nextX : left), 'b');
            put(length, 'o');
            nextX = x + length;
            nextY = y;
        }

        void put(long count, char tag) throws IOException {
            if (count == 0) {
                return;
            }
            int length = count == 1 ? 1 : count < 10 ? 2 : Encoder.length(count) + 1;
            if (column + length > LINE_LENGTH) {
                out.put('\n');
                column = 0;
            }
            if (count > 1) {
                out.number(count);
            }
            out.put(tag);
            column += length;
        }
    }
}
