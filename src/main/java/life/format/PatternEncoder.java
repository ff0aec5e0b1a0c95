package life.format;

import java.io.IOException;
import java.io.OutputStream;
import life.core.Board;
import life.core.Box;
import life.core.Rule;
import life.core.error.RefusalException;
import life.format.common.Limits;
import life.format.common.Rulestring;
import life.format.common.TextOutput;
import life.format.quadtree.MacrocellEncoder;
import life.format.quadtree.RunScanner;

/** Turns a pattern into text, with one method for each format. */
final class PatternEncoder {

    /** The length of text that is left for cells if the comments are as long as their limit allows. */
    private static final long ROOM_FOR_CELLS = Limits.TEXT_LENGTH - 4L * Limits.COMMENT_CHARACTERS;

    private static final int RLE_LINE_LENGTH = 70;

    private final Board board;
    private final long generation;
    private final Description notes;
    private final Box box;
    private final TextOutput out;

    /** The cell after the last one written. */
    private long nextX;

    private long nextY;
    private int lineLength;

    private PatternEncoder(Pattern pattern, OutputStream stream) {
        board = pattern.board();
        generation = pattern.moment().generation();
        notes = pattern.description();
        box = board.bounds().orElse(new Box(0, 0, 1, 1));
        out = new TextOutput(stream);
        nextX = box.x();
        nextY = box.y();
    }

    /** Writes and flushes the pattern. A long text is measured first, so that a refusal leaves the stream untouched. */
    static void write(Pattern pattern, Format format, OutputStream stream) throws IOException {
        if ((format == Format.RLE || format == Format.LIFE_106)
                && pattern.board().populationAsLong() > Limits.LISTED_CELLS) {
            throw new RefusalException("the pattern is past " + Limits.CELLS + "; save it as Macrocell (.mc)");
        }
        PatternEncoder encoder = new PatternEncoder(pattern, stream);
        if (encoder.maxLength(format) > ROOM_FOR_CELLS) {
            new PatternEncoder(pattern, OutputStream.nullOutputStream()).write(format);
        }
        encoder.write(format);
    }

    private double maxLength(Format format) {
        double cells = (double) board.populationAsLong();
        return switch (format) {
            // At worst each cell has a run of rows and a run of dead cells before it.
            case RLE -> cells * (length(box.width()) + length(box.height()) + 4);
            case LIFE_106 -> cells * 2 * (length(Long.MIN_VALUE) + 1);
            case PLAINTEXT -> (box.width() + 1.0) * box.height();
            // The text is smaller than the quadtree that is already in memory, so it is not measured.
            case MACROCELL -> 0;
        };
    }

    private void write(Format format) throws IOException {
        switch (format) {
            case RLE -> writeRle();
            case MACROCELL -> writeMacrocell();
            case PLAINTEXT -> writePlaintext();
            case LIFE_106 -> writeLife106();
        }
        out.flush();
    }

    private void writeRle() throws IOException {
        // Golly reads this line only if it is the first.
        if (box.x() != 0 || box.y() != 0 || generation != 0 || !board.edges().isInfinite()) {
            out.put("#CXRLE Pos=").number(box.x()).put(',').number(box.y());
            if (generation != 0) {
                out.put(" Gen=").number(generation);
            }
            out.put('\n');
        }
        NotesEncoder.write(notes, "#N", "#O", "#C", out);
        out.put("x = ").number(board.isEmpty() ? 0 : box.width());
        out.put(", y = ").number(board.isEmpty() ? 0 : box.height());
        out.put(", rule = ").put(Rulestring.of(board)).put('\n');
        RunScanner.forEach(board, (x, y, length) -> {
            putRleToken(y - nextY, '$');
            putRleToken(x - (y == nextY ? nextX : box.x()), 'b');
            putRleToken(length, 'o');
            nextX = x + length;
            nextY = y;
        });
        putRleToken(1, '!');
        out.put('\n');
    }

    /** A line is never broken inside a token. */
    private void putRleToken(long count, char tag) throws IOException {
        if (count == 0) {
            return;
        }
        int length = count == 1 ? 1 : count < 10 ? 2 : length(count) + 1;
        if (lineLength + length > RLE_LINE_LENGTH) {
            out.put('\n');
            lineLength = 0;
        }
        if (count > 1) {
            out.number(count);
        }
        out.put(tag);
        lineLength += length;
    }

    private void writeMacrocell() throws IOException {
        out.put("[M2] (Life)\n#R ").put(Rulestring.of(board)).put('\n');
        if (generation != 0) {
            out.put("#G ").number(generation).put('\n');
        }
        NotesEncoder.write(notes, "#N", "#O", "#C", out);
        MacrocellEncoder.write(board, out);
    }

    /** Writes the bounding box of the live cells, with every row at full length. */
    private void writePlaintext() throws IOException {
        // This line identifies the format, even if the board is empty.
        if (notes.name().isBlank()) {
            out.put("!Name:\n");
        }
        NotesEncoder.write(notes, "!Name:", "!Author:", "!", out);
        RunScanner.forEach(board, (x, y, length) -> {
            putDotsUpTo(x, y);
            out.repeat('O', length);
            nextX = x + length;
        });
        putDotsUpTo(box.x(), board.isEmpty() ? box.y() : box.bottom() + 1);
    }

    private void putDotsUpTo(long x, long y) throws IOException {
        for (; nextY < y; nextY++) {
            out.repeat('.', box.right() + 1 - nextX).put('\n');
            nextX = box.x();
        }
        out.repeat('.', x - nextX);
    }

    private void writeLife106() throws IOException {
        out.put("#Life 1.06\n");
        NotesEncoder.write(notes, "#N", "#O", "#D", out);
        // Other programs read #N as "Conway's rule", so the #R line must come after it.
        if (!board.rule().equals(Rule.LIFE) || !board.edges().isInfinite()) {
            out.put("#R ").put(Rulestring.of(board)).put('\n');
        }
        RunScanner.forEach(board, (x, y, length) -> {
            for (long i = 0; i < length; i++) {
                out.number(x + i).put(' ').number(y).put('\n');
            }
        });
    }

    private static int length(long number) {
        return Long.toString(number).length();
    }
}
