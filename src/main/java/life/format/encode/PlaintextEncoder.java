package life.format.encode;

import java.io.IOException;
import life.core.Board;
import life.core.Box;
import life.format.common.Limits;
import life.format.common.PatternData;
import life.format.quadtree.RunScanner;

/** Writes the bounding box of the live cells as rows of {@code O} and {@code .}, with every row at full length. */
public final class PlaintextEncoder implements Encoder {

    @Override
    public boolean mayBeTooLong(Board board) {
        double length =
                board.bounds().map(box -> (box.width() + 1.0) * box.height()).orElse(0.0);
        if (length > Limits.TEXT_LENGTH) {
            throw PatternOutput.tooLong();
        }
        return length > ROOM_FOR_CELLS;
    }

    @Override
    public void encode(PatternData pattern, PatternOutput out) throws IOException {
        // This line identifies the format, even if the board is empty.
        if (pattern.name().isBlank()) {
            out.put("!Name:\n");
        }
        out.notes(pattern, "!Name:", "!Author:", "!");
        if (!pattern.board().isEmpty()) {
            Box box = pattern.board().bounds().orElseThrow();
            RowWriter rows = new RowWriter(box, out);
            RunScanner.forEach(pattern.board(), out.token(), rows);
            rows.fillUpTo(box.x(), box.bottom() + 1);
        }
    }

    private static final class RowWriter implements RunScanner.Visitor {

        private final Box box;
        private final PatternOutput out;
        private long nextX;
        private long nextY;

        RowWriter(Box box, PatternOutput out) {
            this.box = box;
            this.out = out;
            nextX = box.x();
            nextY = box.y();
        }

        @Override
        public void visit(long x, long y, long length) throws IOException {
            fillUpTo(x, y);
            drawUpTo(x + length, 'O');
        }

        void fillUpTo(long x, long y) throws IOException {
            for (; nextY < y; nextY++) {
                drawUpTo(box.right() + 1, '.');
                out.put('\n');
                nextX = box.x();
            }
            drawUpTo(x, '.');
        }

        private void drawUpTo(long x, char cell) throws IOException {
            for (; nextX < x; nextX++) {
                out.put(cell);
            }
        }
    }
}
