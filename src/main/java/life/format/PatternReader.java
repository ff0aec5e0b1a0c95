package life.format;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import life.core.error.CoordinateLimitException;
import life.core.error.RefusalException;
import life.format.parse.PatternParser;
import life.format.parse.Rulestring;
import life.format.rule.RuleFiles;
import life.io.FileFailures;
import life.text.Failures;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads a pattern in any format, which it detects from the content. A reader is immutable.
 *
 * <p>Content that is refused gives a {@link PatternException}. Every other {@link IOException} has a message for the
 * user too, without the file's name. Interrupting the thread ends a read with {@link java.io.InterruptedIOException}.
 */
public final class PatternReader {

    private static final int SIGNATURE_LENGTH = 4;
    private static final int MAX_GZIP_LAYERS = 4;

    private final @Nullable String rule;

    /** Null if this reads only two-state boards. */
    private final @Nullable RuleFiles ruleFiles;

    private final @Nullable DoubleConsumer progress;

    /** A reader of two-state boards. It opens History and Super rules without their markings, and refuses the rest. */
    public PatternReader() {
        this(null, null, null);
    }

    private PatternReader(@Nullable String rule, @Nullable RuleFiles ruleFiles, @Nullable DoubleConsumer progress) {
        this.rule = rule;
        this.ruleFiles = ruleFiles;
        this.progress = progress;
    }

    /**
     * A reader of boards under any {@link life.core.Automaton}, which keeps every state. A rule file is looked for in
     * the pattern itself, beside it, among Life's own, and in an installed Golly.
     */
    public PatternReader withAllAutomata() {
        return withAllAutomata(List.of());
    }

    /** Like {@link #withAllAutomata()}, and it looks for rule files in these folders before Life's own. */
    public PatternReader withAllAutomata(List<Path> ruleFolders) {
        return new PatternReader(rule, new RuleFiles(ruleFolders), progress);
    }

    /**
     * A reader that replaces the file's rule, and its grid too if one is named, as in {@code B36/S23:T30,20}. A pattern
     * with no position is centred on that grid. After {@link #withAllAutomata()} the rule may be of any kind. A rule
     * file may lie beside the pattern, so a missing one is reported only on reading.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is not a supported rule
     */
    public PatternReader withRule(String ruleAndOptionalGrid) {
        Rulestring.parse(ruleAndOptionalGrid, ruleFiles);
        return new PatternReader(ruleAndOptionalGrid, ruleFiles, progress);
    }

    /** A reader that reports, on the reading thread, the fraction that it has read, from 0 to 1. */
    public PatternReader withProgress(DoubleConsumer fraction) {
        return new PatternReader(rule, ruleFiles, fraction);
    }

    public Reading read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            RuleFiles nearby = ruleFiles == null ? null : ruleFiles.besidePattern(file);
            return new PatternReader(rule, nearby, progress).read(in, Files.size(file));
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }

    /** Reads to the end of the stream, and leaves it open. Its length is unknown, so progress goes straight to 1. */
    public Reading read(InputStream in) throws IOException {
        return read(in, 0);
    }

    /** Reads a pattern from its text. */
    public Reading parse(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return read(new ByteArrayInputStream(bytes), bytes.length);
    }

    private Reading read(InputStream in, long size) throws IOException {
        try {
            // Despite its name, XmlStreamReader reads any text: in the encoding of its byte-order mark, or else as
            // UTF-8.
            // It is not closed, because the caller owns the stream.
            Reader text = XmlStreamReader.builder()
                    .setInputStream(unpack(in, 0))
                    .setCharset(StandardCharsets.UTF_8)
                    .get();
            PatternParser.Result result = PatternParser.parse(text, rule, ruleFiles, () -> reportProgress(in, size));
            if (result.gridError().isPresent()) {
                throw new PatternException(result.gridError().get(), new Reading(result));
            }
            if (progress != null) {
                progress.accept(1);
            }
            return new Reading(result);
        } catch (RefusalException | CoordinateLimitException | OutOfMemoryError refusal) {
            throw new PatternException(refusal);
        } catch (EOFException truncated) {
            throw new PatternException("the gzip data ends early; download or copy the file again");
        } catch (ZipException damaged) {
            throw new PatternException("the gzip data is damaged; download or copy the file again");
        } catch (CancellationException cancelled) {
            throw new InterruptedIOException(Failures.describe(cancelled));
        }
    }

    /** Unpacks gzip, and refuses zip archives and images by their first bytes. */
    private static InputStream unpack(InputStream source, int layers) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source, SIGNATURE_LENGTH) {
            /** Never 0: GZIPInputStream would take that for the end, even if a slow pipe has another gzip member. */
            @Override
            public int available() {
                return 1;
            }
        };
        byte[] first = in.readNBytes(SIGNATURE_LENGTH);
        in.unread(first);
        String signature = new String(first, StandardCharsets.ISO_8859_1);
        if (signature.equals("PK\3\4") || signature.equals("PK\5\6")) {
            throw new RefusalException("it is a zip archive, not a pattern; unpack it and open a file from inside");
        }
        if (signature.equals("\211PNG") || signature.equals("GIF8") || signature.startsWith("\377\330\377")) {
            throw new RefusalException("it is a picture, not a pattern");
        }
        if (!signature.startsWith("\037\213")) {
            return in;
        }
        if (layers == MAX_GZIP_LAYERS) {
            throw new RefusalException("it is packed past the limit of " + MAX_GZIP_LAYERS + " layers of gzip");
        }
        return unpack(new GZIPInputStream(in, 1 << 14), layers + 1);
    }

    private void reportProgress(InputStream in, long size) throws IOException {
        if (progress != null && size > 0 && in.available() > 0) {
            progress.accept(Math.max(0, 1 - (double) in.available() / size));
        }
    }
}
