package life.library.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.io.AtomicFile;
import life.io.FileFailures;
import life.io.Folders;

/**
 * The stored list of the folders that the user has added to the library: one {@code file:} URI a line. Each change reads
 * the file again, because another window may have written it, and keeps the lines that it does not understand.
 */
public final class FolderList {

    private final Path directory;
    private final Path file;

    /** The directory need not exist. */
    public FolderList(Path directory) {
        this.directory = directory;
        this.file = directory.resolve("library-folders-v1.txt");
    }

    public List<Path> read() throws IOException {
        return lines().flatMap(line -> folderOf(line).stream()).distinct().toList();
    }

    public void add(Path folder) throws IOException {
        write(Stream.concat(linesWithout(folder), Stream.of(folder.toUri().toString())));
    }

    /** Takes a folder off the list. Its files are not touched. */
    public void remove(Path folder) throws IOException {
        write(linesWithout(folder));
    }

    private Stream<String> linesWithout(Path folder) throws IOException {
        return lines().filter(line -> !folderOf(line).equals(Optional.of(folder)));
    }

    private Stream<String> lines() throws IOException {
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8).lines() : Stream.empty();
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }

    private void write(Stream<String> lines) throws IOException {
        Folders.create(directory);
        AtomicFile.write(file, String.join("\n", lines.toList()) + "\n");
    }

    private static Optional<Path> folderOf(String line) {
        try {
            return Optional.of(line.replace("\uFEFF", "").strip())
                    .filter(text -> text.startsWith("file:"))
                    .map(text -> Path.of(URI.create(text)));
        } catch (IllegalArgumentException notAFolder) {
            return Optional.empty();
        }
    }
}
