package life.format;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import life.core.error.CoordinateLimitException;
import life.core.error.RefusalException;
import life.format.rule.RuleFiles;
import life.io.FileFailures;
import life.text.Failures;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a pattern in any format, which it detects from the content. A reader is immutable.
 *
 * <p>Content that is refused gives a {@link PatternException}. Every other {@link IOException} has a message for the
 * user too, without the file's name. Interrupting the thread ends a read with {@link java.io.InterruptedIOException}.
 */
public final class PatternReader {

    private static final int SIGNATURE_LENGTH = 10;
    private static final int MAX_GZIP_LAYERS = 4;

    /** A longer stream is copied to a temporary file. */
    private static final int MAX_STREAM_BYTES_IN_MEMORY = 16 << 20;

    private final @Nullable String rule;

    private final RuleFiles ruleFiles;

    private final DoubleConsumer progress;

    private final long maxBytes;

    /** A reader that looks for a rule file in the pattern itself, beside it, among Life's own, and in an installed Golly. */
    public PatternReader() {
        this(null, new RuleFiles(List.of()), fraction -> {}, Limits.TEXT_LENGTH);
    }

    private PatternReader(@Nullable String rule, RuleFiles ruleFiles, DoubleConsumer progress, long maxBytes) {
        this.rule = rule;
        this.ruleFiles = ruleFiles;
        this.progress = progress;
        this.maxBytes = maxBytes;
    }

    /** A reader that also looks for rule files in these folders, before Life's own. */
    public PatternReader withRuleFolders(List<Path> ruleFolders) {
        return new PatternReader(rule, new RuleFiles(ruleFolders), progress, maxBytes);
    }

    /**
     * A reader that replaces the file's rule, and its grid too if one is named, as in {@code B36/S23:T30,20}. A pattern
     * with no position is centred on that grid. A rule file of any name may lie beside the
     * pattern, so an unknown or mistyped rule is reported only on reading.
     *
     * @throws IllegalArgumentException with a message for the user, if the grid is malformed
     */
    public PatternReader withRule(String ruleAndOptionalGrid) {
        PatternRule.gridOf(ruleAndOptionalGrid);
        return new PatternReader(ruleAndOptionalGrid, ruleFiles, progress, maxBytes);
    }

    /** A reader that reports, on the reading thread, the fraction that it has read, from 0 to 1. */
    public PatternReader withProgress(DoubleConsumer fraction) {
        return new PatternReader(rule, ruleFiles, fraction, maxBytes);
    }

    /** A reader that refuses a pattern with more than this much text, once unpacked. The usual limit is 256 MiB. */
    public PatternReader withMaxMebibytes(int mebibytes) {
        return new PatternReader(rule, ruleFiles, progress, Math.min((long) mebibytes << 20, Limits.TEXT_LENGTH));
    }

    public Reading read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder, not a file");
        }
        PatternReader reader = new PatternReader(rule, ruleFiles.besidePattern(file), progress, maxBytes);
        try (InputStream in = Files.newInputStream(file)) {
            boolean canReopen = Files.isRegularFile(file);
            return canReopen ? reader.measureAndParse(() -> Files.newInputStream(file)) : reader.read(in);
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }

    /** Reads an entry of a zip archive. Its rule file may be in any of the archive's folders. */
    public Reading read(ZipFile archive, ZipEntry entry) throws IOException {
        return new PatternReader(rule, ruleFiles.inArchive(archive, entry), progress, maxBytes)
                .measureAndParse(() -> archive.getInputStream(entry));
    }

    /** Reads to the end of the stream, and leaves it open. */
    public Reading read(InputStream in) throws IOException {
        DeferredFileOutputStream copy = DeferredFileOutputStream.builder()
                .setThreshold(MAX_STREAM_BYTES_IN_MEMORY)
                .setPrefix("life-")
                .get();
        try {
            try (copy) {
                copyWithinLimit(in, copy);
            }
            return measureAndParse(copy::toInputStream);
        } catch (OutOfMemoryError full) {
            throw new PatternException(full);
        } finally {
            FileUtils.deleteQuietly(copy.getFile());
        }
    }

    /** Reads a pattern from its text. */
    public Reading parse(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return measureAndParse(() -> new ByteArrayInputStream(bytes));
    }

    /** Reads a pattern with no cells, which has this reader's rule and grid. */
    public Reading readEmpty() throws IOException {
        return parse("x = 0, y = 0\n!");
    }

    /** Opens the source twice. Measuring is much faster than parsing, so text past the limit is refused at once. */
    private Reading measureAndParse(IOSupplier<InputStream> source) throws IOException {
        return refusing(() -> {
            try (InputStream first = source.get();
                    InputStream second = source.get();
                    InputStream measured = unpack(first, 0);
                    PushbackInputStream parsed = unpack(second, 0)) {
                long length = copyWithinLimit(measured, OutputStream.nullOutputStream());
                Reading reading =
                        Pictures.SIGNATURE.matcher(signatureOf(parsed)).lookingAt()
                                ? parsePicture(parsed)
                                : parseText(parsed, length);
                progress.accept(1);
                return reading;
            }
        });
    }

    /** Runs a read, and gives each of its failures the exception that this class promises. */
    private static Reading refusing(IOSupplier<Reading> read) throws IOException {
        try {
            return read.get();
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

    private Reading parsePicture(InputStream in) throws IOException {
        PatternBuilder builder = new PatternBuilder(rule, ruleFiles);
        return builder.build(Pictures.parse(in, builder), InputFormat.GRID);
    }

    private Reading parseText(InputStream in, long length) throws IOException {
        // Despite its name, XmlStreamReader reads any text: by its byte-order mark, or else as UTF-8.
        Reader text = XmlStreamReader.builder().setInputStream(in).get();
        return parseLines(new LineReader(text, read -> progress.accept((double) read / (length + 1))));
    }

    private Reading parseLines(LineReader lines) throws IOException {
        PatternBuilder builder = new PatternBuilder(rule, ruleFiles);
        InputFormat format = new TypedTextReader(lines, builder).findPattern();
        ParsedCells cells = switch (format) {
            case RLE -> RleParser.parse(lines, builder);
            case MACROCELL -> new MacrocellParser(lines, builder).parse();
            case LIFE_105, LIFE_106 -> new Life10xParser(lines, builder).parse();
            case MCELL -> new McellParser(lines, builder).parse();
            case APGCODE -> Apgcode.parse(Objects.requireNonNull(lines.next()), builder);
            case PBM -> PbmParser.parse(lines, builder);
            case PLAINTEXT, GRID -> new GridParser(lines, builder).parse();
            case COORDINATE_LIST -> CoordinateListParser.parse(lines, builder);
            case NESTED_LIST -> new NestedListParser(lines, builder).parse();
        };
        List<List<Line>> later = TypedTextReader.readTextBelow(format, lines, builder);
        Reading first = builder.build(cells, format);
        if (later.isEmpty()) {
            return first;
        }
        PatternReader rest = new PatternReader(
                rule, ruleFiles.sharing(first.pattern().board().automaton()), fraction -> {}, maxBytes);
        return first.followedBy(later.stream().map(rest::unread).toList());
    }

    private Reading.UnreadPattern unread(List<Line> text) {
        return () -> refusing(() -> {
            LineReader lines = new LineReader(Reader.nullReader(), read -> {});
            lines.pushBack(text);
            return parseLines(lines);
        });
    }

    /** The first bytes of a stream as Latin-1. They stay unread. */
    private static String signatureOf(PushbackInputStream in) throws IOException {
        byte[] first = in.readNBytes(SIGNATURE_LENGTH);
        in.unread(first);
        return new String(first, StandardCharsets.ISO_8859_1);
    }

    /** Unpacks gzip, and refuses zip archives and JPEG pictures by their first bytes. */
    private static PushbackInputStream unpack(InputStream source, int layers) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source, SIGNATURE_LENGTH);
        String signature = signatureOf(in);
        if (signature.startsWith("PK\3\4") || signature.startsWith("PK\5\6")) {
            throw new RefusalException("it is a zip archive, not a pattern; unpack it and open a file from inside");
        }
        if (signature.startsWith("\377\330\377")) {
            throw new RefusalException("it is a JPEG picture; save it as PNG, GIF or BMP");
        }
        if (!signature.startsWith("\037\213")) {
            return in;
        }
        if (layers == MAX_GZIP_LAYERS) {
            throw new RefusalException("it is packed past the limit of " + MAX_GZIP_LAYERS + " layers of gzip");
        }
        return unpack(new GZIPInputStream(in, 1 << 14), layers + 1);
    }

    /** Returns the number of bytes. */
    private long copyWithinLimit(InputStream in, OutputStream out) throws IOException {
        long length = IOUtils.copyLarge(in, out, 0, maxBytes + 1);
        if (length > maxBytes) {
            throw new PatternException("it is longer than the limit of " + (maxBytes >> 20) + " MiB of text");
        }
        return length;
    }
}
