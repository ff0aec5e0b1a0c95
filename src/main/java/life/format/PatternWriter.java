package life.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import life.core.Board;
import life.core.Box;
import life.core.error.CoordinateLimitException;
import life.core.error.RefusalException;
import life.io.AtomicFile;
import life.text.Failures;

/**
 * Writes patterns. {@link Format#losses} tells beforehand what a format will leave out.
 *
 * <p>A pattern that would be too large to read back is refused with a {@link PatternException}. Every other {@link
 * IOException} has a message for the user too, without the file's name. Interrupting the thread ends a write with
 * {@link java.io.InterruptedIOException}.
 */
public final class PatternWriter {

    private PatternWriter() {}

    /** Writes the format that the name ends with, gzipped if {@code .gz} follows. A failure leaves an old file whole. */
    public static void write(Pattern pattern, Path file) throws IOException {
        Format format = Format.of(file)
                .orElseThrow(() -> new PatternException(
                        "the name must end in .rle, .mc, .cells or .lif, with .gz after it for gzip"));
        write(pattern, format, Format.isGzipped(file), file);
    }

    /** Writes a file of any name. A failure leaves an old file whole. */
    public static void write(Pattern pattern, Format format, boolean gzipped, Path file) throws IOException {
        AtomicFile.write(file, out -> {
            try (OutputStream stream = gzipped ? fastGzip(out) : out) {
                write(pattern, format, stream);
            }
        });
    }

    /** The fastest level takes a quarter of the default's time, for a file that is about 30% larger. */
    private static OutputStream fastGzip(OutputStream out) throws IOException {
        return new GZIPOutputStream(out, 1 << 16) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
    }

    /** Writes UTF-8, then flushes the stream and leaves it open. */
    public static void write(Pattern pattern, Format format, OutputStream out) throws IOException {
        write(pattern, format, Optional.empty(), out);
    }

    private static void write(Pattern pattern, Format format, Optional<Box> copied, OutputStream out)
            throws IOException {
        try {
            PatternEncoder.write(pattern, format, copied, out);
        } catch (CoordinateLimitException tooFar) {
            throw new PatternException("as " + format.title() + " the pattern would reach past " + Limits.COORDINATES);
        } catch (RefusalException | OutOfMemoryError refusal) {
            throw new PatternException(refusal);
        } catch (CancellationException cancelled) {
            throw new InterruptedIOException(Failures.describe(cancelled));
        }
    }

    /**
     * The text that a file would hold.
     *
     * @throws IllegalArgumentException with a message for the user, if the pattern is too large for the format
     * @throws UncheckedIOException if the thread is interrupted
     */
    public static String toText(Pattern pattern, Format format) {
        return toText(pattern, format, Optional.empty());
    }

    /**
     * A rectangle of a board as RLE, with its empty margins and without its position. A rule file is left out if Life or
     * Golly comes with it. It throws what {@link #toText} does.
     */
    public static String toClipboardText(Board board, Box area) {
        return toText(Pattern.of(board.cropped(area)), Format.RLE, Optional.of(area));
    }

    private static String toText(Pattern pattern, Format format, Optional<Box> copied) {
        try {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            write(pattern, format, copied, text);
            return text.toString(StandardCharsets.UTF_8);
        } catch (PatternException tooLarge) {
            throw new RefusalException(Failures.describe(tooLarge), tooLarge);
        } catch (IOException cancelled) {
            throw new UncheckedIOException(cancelled);
        }
    }
}
