package life.format;

import java.io.IOException;
import life.core.Board;
import life.core.Box;

/** Writes the box round the live cells as a picture of {@code O} and {@code .}, with every row at full length. */
final class PlaintextEncoder implements Encoder {

    @Override
    public boolean mayBeTooLong(Board board) throws PatternException {
        double length =
                board.bounds().map(box -> (box.width() + 1.0) * box.height()).orElse(0.0);
        if (length > Limits.TEXT_BYTES) {
            throw PatternOutput.tooLong(Format.PLAINTEXT);
        }
        return length > ROOM_FOR_CELLS;
    }

    @Override
    public void encode(Pattern pattern, PatternOutput out) throws IOException {
        // The first line is what tells the format, even with no cells after it.
        if (pattern.description().name().isBlank()) {
            out.put("!Name:\n");
        }
        out.describe(pattern.description(), "!Name:", "!Author:", "!");
        if (!pattern.board().isEmpty()) {
            Box box = pattern.board().bounds().orElseThrow();
            Picture picture = new Picture(box, out);
            RunScanner.forEach(pattern.board().tree(), picture);
            picture.fillUpTo(box.x(), box.bottom() + 1);
        }
    }

    private static final class Picture implements RunScanner.Visitor {

        private final Box box;
        private final PatternOutput out;
        private long penX;
        private long penY;

        Picture(Box box, PatternOutput out) {
            this.box = box;
            this.out = out;
            penX = box.x();
            penY = box.y();
        }

        @Override
        public void visit(long x, long y, long length) throws IOException {
            fillUpTo(x, y);
            drawUpTo(x + length, 'O');
        }

        void fillUpTo(long x, long y) throws IOException {
            for (; penY < y; penY++) {
                drawUpTo(box.right() + 1, '.');
                out.put('\n');
                penX = box.x();
            }
            drawUpTo(x, '.');
        }

        private void drawUpTo(long x, char cell) throws IOException {
            for (; penX < x; penX++) {
                out.put(cell);
            }
        }
    }
}
