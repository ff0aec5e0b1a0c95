package life.library.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import life.concurrent.DaemonExecutors;
import life.format.Pattern;
import life.format.PatternException;
import life.format.PatternReader;
import life.io.FileFailures;
import life.text.Failures;
import org.apache.commons.io.IOUtils;

/** Reads a file for its thumbnail, within limits of size and time that are far below those of opening it. */
public final class PreviewReader {

    private static final int MAX_TEXT_BYTES = 2 << 20;
    private static final long MAX_SECONDS = 2;
    private static final ExecutorService THREADS = DaemonExecutors.pool("preview");

    private PreviewReader() {}

    /** Any failure is an {@link IOException} with a message for the user that does not name the file. */
    public static Pattern read(Path path, PatternReader reader) throws IOException {
        Future<Pattern> reading = THREADS.submit(() -> PatternFiles.use(path, file -> {
            if (isLarge(file)) {
                throw new IOException("too large for a preview");
            }
            return reader.read(file).pattern();
        }));
        try {
            return reading.get(MAX_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException slow) {
            throw new IOException("too slow to read for a preview", slow);
        } catch (ExecutionException failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            String lead = cause instanceof PatternException ? "cannot be read: " : "";
            throw new IOException(lead + Failures.describe(cause), cause);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("it was cancelled");
        } finally {
            reading.cancel(true);
        }
    }

    /** Counts the unpacked bytes, because the size that an archive states may be false. */
    private static boolean isLarge(Path file) throws IOException {
        boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        try (InputStream stored = Files.newInputStream(file);
                InputStream text = gzipped ? new GZIPInputStream(stored) : stored) {
            return IOUtils.copyLarge(text, OutputStream.nullOutputStream(), 0, MAX_TEXT_BYTES + 1L) > MAX_TEXT_BYTES;
        } catch (ZipException | EOFException notWholeGzip) {
            // The reader goes by the content, and either reads it or gives the cause.
            return Files.size(file) > MAX_TEXT_BYTES;
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }
}
