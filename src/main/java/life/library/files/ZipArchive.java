package life.library.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import life.io.FileFailures;
import life.text.Counts;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;

/**
 * An open zip archive, which is only ever read, and as a stream. The rest of the program names an entry as if the
 * archive were a folder, as in {@code guns.zip/small/p30.rle}, and so holds no open file.
 */
final class ZipArchive implements Closeable {

    private final Path file;
    private final FileSystem entries;

    private ZipArchive(Path file, FileSystem entries) {
        this.file = file;
        this.entries = entries;
    }

    /** The archive that a path names or leads into. */
    static Optional<Path> containing(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(part -> PatternFiles.hasZipName(part) && Files.isRegularFile(part))
                .findFirst();
    }

    static ZipArchive open(Path file) throws IOException {
        try {
            return new ZipArchive(file, entriesOf(file));
        } catch (ZipException damaged) {
            throw new IOException("the zip archive cannot be read (" + damaged.getMessage() + ")", damaged);
        } catch (ProviderNotFoundException damaged) {
            throw new IOException("the zip archive cannot be read", damaged);
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }

    /** Names are in UTF-8 or, as Windows writes them, in the zip format's original code page, which fits any bytes. */
    private static FileSystem entriesOf(Path file) throws IOException {
        try {
            return FileSystems.newFileSystem(file);
        } catch (ZipException notUtf8OrDamaged) {
            return FileSystems.newFileSystem(file, Map.of("encoding", "IBM437"));
        }
    }

    /**
     * Applies a function that reads the entry that a path such as {@code guns.zip/p30.rle} names. The entry's checksum is
     * tested afterwards, when the function has accepted its size.
     */
    <T> T read(Path path, IOFunction<Path, T> function) throws IOException {
        Path entry = entry(path);
        T result = function.apply(entry);
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(entry), new CRC32())) {
            IOUtils.consume(in);
            if (!Files.getAttribute(entry, "zip:crc").equals(in.getChecksum().getValue())) {
                throw new IOException("the zip archive is damaged; download or copy the file again");
            }
        }
        return result;
    }

    private Path entry(Path path) throws IOException {
        Path entry = entries.getPath("/");
        for (Path name : file.relativize(path)) {
            entry = entry.resolve(name.toString());
        }
        if (Files.exists(entry)) {
            return entry;
        }
        // Some Windows programs write names with backslashes, which can be listed but not looked up.
        try (Stream<Path> all = Files.walk(entries.getPath("/"), FolderScanner.MAX_DEPTH)) {
            return all.filter(listed -> pathOf(listed).equals(Optional.of(path)))
                    .findFirst()
                    .orElse(entry);
        }
    }

    /** Every pattern file at any depth, sorted, each named as if the archive were a folder. */
    List<Path> patterns() throws IOException {
        try (Stream<Path> all = Files.walk(entries.getPath("/"), FolderScanner.MAX_DEPTH)) {
            List<Path> found = all.filter(entry -> PatternFiles.hasPatternName(entry) && Files.isRegularFile(entry))
                    .flatMap(entry -> pathOf(entry).stream())
                    .limit(FolderScanner.MAX_FILES + 1L)
                    .sorted()
                    .toList();
            if (found.size() > FolderScanner.MAX_FILES) {
                throw new IOException("the zip archive is past the limit of " + Counts.grouped(FolderScanner.MAX_FILES)
                        + " patterns");
            }
            return found;
        }
    }

    @Override
    public void close() throws IOException {
        entries.close();
    }

    /** Empty for a hidden entry, and for a name that this system's paths cannot hold or that leads out of the archive. */
    private Optional<Path> pathOf(Path entry) {
        try {
            Path path = file;
            for (Path name : entry) {
                if (PatternFiles.isHidden(name)) {
                    return Optional.empty();
                }
                path = path.resolve(name.toString());
            }
            return Optional.of(path).filter(inside -> inside.normalize().startsWith(file.normalize()));
        } catch (InvalidPathException unusableName) {
            return Optional.empty();
        }
    }
}
