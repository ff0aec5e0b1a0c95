package life.format;

import static life.format.RunDecoder.STATES_PER_PREFIX;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.error.RefusalException;
import life.core.rule.GenerationsRule;
import life.core.rule.Rule;
import life.core.rule.RuleFile;
import life.format.quadtree.MacrocellEncoder;
import life.format.quadtree.MacrocellNode;
import life.format.quadtree.RunScanner;
import life.format.rule.RuleFiles;

/** Turns a pattern into text, with one method for each format. */
final class PatternEncoder {

    /** The length of text that is left for cells if the comments are as long as their limit allows. */
    private static final long ROOM_FOR_CELLS = Limits.TEXT_LENGTH - 4L * Limits.COMMENT_CHARACTERS;

    /** The letter before the first RLE prefix, p. */
    private static final char NO_PREFIX = 'o';

    private static final int RLE_LINE_LENGTH = 70;
    private static final int BUFFER_LENGTH = 1 << 13;

    private final Board board;
    private final long generation;
    private final Description notes;
    private final Box box;
    private final boolean isCopy;
    private final OutputStream out;
    private final StringBuilder text = new StringBuilder();
    private long bytesWritten;

    /** The cell after the last one written. */
    private long nextX;

    private long nextY;
    private int lineLength;

    private PatternEncoder(Pattern pattern, Format format, Optional<Box> copied, OutputStream stream) {
        board = centred(format.cellsWritten(pattern.board()));
        generation = pattern.moment().generation();
        notes = pattern.description();
        box = copied.or(board::bounds).orElse(new Box(0, 0, 1, 1));
        isCopy = copied.isPresent();
        out = stream;
        nextX = box.x();
        nextY = box.y();
    }

    /**
     * Writes and flushes the pattern. A long text is measured first, so that a refusal leaves the stream untouched.
     *
     * @param copied the rectangle to write for {@link PatternWriter#toClipboardText}, or empty for a file
     */
    static void write(Pattern pattern, Format format, Optional<Box> copied, OutputStream stream) throws IOException {
        if ((format == Format.RLE || format == Format.LIFE_106)
                && pattern.board().populationAsLong() > Limits.LISTED_CELLS) {
            throw new RefusalException("the pattern is past " + Limits.CELLS + "; save it as Macrocell (.mc)");
        }
        PatternEncoder encoder = new PatternEncoder(pattern, format, copied, stream);
        if (encoder.maxLength(format) > ROOM_FOR_CELLS) {
            new PatternEncoder(pattern, format, copied, OutputStream.nullOutputStream()).write(format);
        }
        encoder.write(format);
    }

    private double maxLength(Format format) {
        double cells = (double) board.populationAsLong();
        return switch (format) {
            // At worst each cell has a run of rows and a run of dead cells before it.
            case RLE -> cells * (length(box.width()) + length(box.height()) + 6);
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
        drain(0);
        out.flush();
    }

    private void writeRle() throws IOException {
        // Golly reads this line only if it is the first.
        if ((!isCopy && (box.x() != 0 || box.y() != 0 || generation != 0))
                || !board.edges().isInfinite()) {
            text.append("#CXRLE Pos=").append(box.x()).append(',').append(box.y());
            if (generation != 0) {
                text.append(" Gen=").append(generation);
            }
            text.append('\n');
        }
        text.append(NotesEncoder.encode(notes, "#N", "#O", "#C"));
        text.append("x = ").append(board.isEmpty() ? 0 : box.width());
        text.append(", y = ").append(board.isEmpty() ? 0 : box.height());
        text.append(", rule = ").append(RuleFiles.rulestringOf(board)).append('\n');
        boolean hasTwoStates = board.automaton().states() == 2;
        RunScanner.forEach(board, (x, y, length, state) -> {
            putRleToken(y - nextY, NO_PREFIX, '$');
            putRleToken(x - (y == nextY ? nextX : box.x()), NO_PREFIX, hasTwoStates ? 'b' : '.');
            // The states 1 to 24 are A to X, and those from 25 up are pA to yO.
            char prefix = (char) (NO_PREFIX + (state - 1) / STATES_PER_PREFIX);
            putRleToken(length, prefix, hasTwoStates ? 'o' : (char) ('A' + (state - 1) % STATES_PER_PREFIX));
            nextX = x + length;
            nextY = y;
        });
        putRleToken(1, NO_PREFIX, '!');
        text.append('\n');
        putRuleFile("");
    }

    /** Files centre a bounded grid on the origin, so a board whose top-left cell is (0, 0) is moved. */
    private static Board centred(Board board) {
        if (board.edges().isCentred()) {
            return board;
        }
        Edges edges = board.edges().centred();
        return Board.empty(edges)
                .withAutomaton(board.automaton())
                .pasted(board, -(edges.width() / 2), -(edges.height() / 2));
    }

    /** A pattern carries its rule file, so that it opens wherever it is taken. A copy leaves out a standard one. */
    private void putRuleFile(String tag) throws IOException {
        if (board.automaton() instanceof RuleFile rule && !(isCopy && RuleFiles.isStandard(rule))) {
            for (String line : rule.text().lines().toList()) {
                text.append((tag + line).stripTrailing());
                endLine();
            }
        }
    }

    /** A line is never broken inside a token. */
    private void putRleToken(long count, char prefix, char tag) throws IOException {
        if (count == 0) {
            return;
        }
        int length = (prefix == NO_PREFIX ? 1 : 2) + (count == 1 ? 0 : count < 10 ? 1 : length(count));
        if (lineLength + length > RLE_LINE_LENGTH) {
            endLine();
            lineLength = 0;
        }
        if (count > 1) {
            text.append(count);
        }
        if (prefix != NO_PREFIX) {
            text.append(prefix);
        }
        text.append(tag);
        lineLength += length;
    }

    private void writeMacrocell() throws IOException {
        Board written = Format.isMisreadFromMacrocell(board.automaton()) ? asGenerations(board) : board;
        text.append("[M2] (Life)\n#R ").append(RuleFiles.rulestringOf(written)).append('\n');
        if (generation != 0) {
            text.append("#G ").append(generation).append('\n');
        }
        text.append(NotesEncoder.encode(notes, "#N", "#O", "#C"));
        putRuleFile(MacrocellNode.RULE_FILE_TAG + " ");
        MacrocellEncoder.write(written, text, this::endLine);
    }

    /** Golly's Generations algorithm runs the same rule correctly, unless it has B0. Life reads it back unchanged. */
    private static Board asGenerations(Board board) {
        Rule rule = board.automaton().baseRule().orElseThrow();
        return rule.backgroundAt(1) ? board : board.withAutomaton(new GenerationsRule(rule, 2));
    }

    /** Writes the bounding box of the live cells, with every row at full length. */
    private void writePlaintext() throws IOException {
        // This line identifies the format, even if the board is empty.
        if (notes.name().isBlank()) {
            text.append("!Name:\n");
        }
        text.append(NotesEncoder.encode(notes, "!Name:", "!Author:", "!"));
        RunScanner.forEach(board, (x, y, length, state) -> {
            putDotsUpTo(x, y);
            repeat('O', length);
            nextX = x + length;
        });
        putDotsUpTo(box.x(), board.isEmpty() ? box.y() : box.bottom() + 1);
    }

    private void putDotsUpTo(long x, long y) throws IOException {
        for (; nextY < y; nextY++) {
            repeat('.', box.right() + 1 - nextX);
            endLine();
            nextX = box.x();
        }
        repeat('.', x - nextX);
    }

    private void writeLife106() throws IOException {
        text.append("#Life 1.06\n");
        text.append(NotesEncoder.encode(notes, "#N", "#O", "#D"));
        // Other programs read #N as "Conway's rule", so the #R line must come after it.
        if (!board.automaton().equals(Rule.LIFE) || !board.edges().isInfinite()) {
            text.append("#R ").append(RuleFiles.rulestringOf(board)).append('\n');
        }
        RunScanner.forEach(board, (x, y, length, state) -> {
            for (long i = 0; i < length; i++) {
                text.append(x + i).append(' ').append(y);
                endLine();
            }
        });
    }

    private void repeat(char cell, long count) throws IOException {
        for (long i = 0; i < count; i++) {
            text.append(cell);
            drain(BUFFER_LENGTH);
        }
    }

    private void endLine() throws IOException {
        text.append('\n');
        drain(BUFFER_LENGTH);
    }

    /** Writes out the text so far, if it has at least this length. It refuses text that is too long to be read back. */
    private void drain(int minLength) throws IOException {
        if (text.length() >= minLength) {
            CancellationToken.threadInterrupt().throwIfCancelled();
            byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
            bytesWritten += bytes.length;
            if (bytesWritten > Limits.TEXT_LENGTH) {
                throw new RefusalException("the text would be longer than " + Limits.TEXT
                        + "; Macrocell (.mc) is the most compact format");
            }
            out.write(bytes);
            text.setLength(0);
        }
    }

    private static int length(long number) {
        return Long.toString(number).length();
    }
}
