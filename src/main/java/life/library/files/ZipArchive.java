package life.library.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import life.format.PatternReader;
import life.format.Reading;
import life.io.FileFailures;
import life.text.Counts;
import org.apache.commons.io.IOUtils;

/**
 * A zip archive that is open for reading. The rest of the program keeps no archive open: it names an entry by a path,
 * as if the archive were a folder, as in {@code guns.zip/small/p30.rle}.
 */
final class ZipArchive implements Closeable {

    /** By the zip specification, an entry's name is in this encoding unless it is marked as UTF-8. */
    private static final Charset UNMARKED_NAMES = Charset.forName("IBM437");

    private final Path file;
    private final ZipFile zip;

    private ZipArchive(Path file, ZipFile zip) {
        this.file = file;
        this.zip = zip;
    }

    /** The archive that a path names or leads into. */
    static Optional<Path> containing(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(part -> PatternFiles.hasZipName(part) && Files.isRegularFile(part))
                .findFirst();
    }

    static ZipArchive open(Path file) throws IOException {
        try {
            return new ZipArchive(file, new ZipFile(file.toFile(), UNMARKED_NAMES));
        } catch (ZipException damaged) {
            throw new IOException("the zip archive cannot be read (" + damaged.getMessage() + ")", damaged);
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }

    /** The entry that a path such as {@code guns.zip/p30.rle} names. */
    private ZipEntry entry(Path path) throws IOException {
        String name = String.valueOf(path.getFileName());
        return zip.stream()
                .filter(entry -> entry.getName().endsWith(name)
                        && pathOf(entry).map(Path::normalize).equals(Optional.of(path.normalize())))
                .findFirst()
                .orElseThrow(() -> new IOException("there is no such file"));
    }

    /** Reads an entry and then verifies its checksum. In that order, an entry that is too large is refused at once. */
    Reading read(Path path, PatternReader reader) throws IOException {
        ZipEntry entry = entry(path);
        Reading reading = reader.read(zip, entry);
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            IOUtils.consume(in);
            if (entry.getCrc() != in.getChecksum().getValue()) {
                throw new IOException("the zip archive is damaged; download or copy the file again");
            }
        }
        return reading;
    }

    /** Every pattern file at any depth, sorted, each named as if the archive were a folder. */
    List<Path> patterns() throws IOException {
        List<Path> found = zip.stream()
                .filter(entry -> !entry.isDirectory())
                .flatMap(entry -> pathOf(entry).stream())
                .filter(PatternFiles::hasPatternName)
                .distinct()
                .limit(FolderScanner.MAX_FILES + 1L)
                .sorted()
                .toList();
        if (found.size() > FolderScanner.MAX_FILES) {
            throw new IOException(
                    "the zip archive is past the limit of " + Counts.grouped(FolderScanner.MAX_FILES) + " patterns");
        }
        return found;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /**
     * Empty for a hidden entry, and for a name that this system's paths cannot hold or that leads out of the archive.
     * Some programs start each name with "./", and some Windows programs write backslashes.
     */
    private Optional<Path> pathOf(ZipEntry entry) {
        try {
            Path path = file;
            for (String name : entry.getName().split("[/\\\\]", -1)) {
                if (!name.isEmpty() && !name.equals(".")) {
                    path = path.resolve(name);
                    if (PatternFiles.isHidden(path)) {
                        return Optional.empty();
                    }
                }
            }
            return Optional.of(path).filter(inside -> inside.normalize().startsWith(file.normalize()));
        } catch (InvalidPathException unusableName) {
            return Optional.empty();
        }
    }
}
