package life.library.files;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.io.FileFailures;
import life.io.Folders;

/** The folder of the patterns that the user has added to the library. It is created with the first of them. */
public record MyPatterns(Path folder) {

    /** A file's name may have 255 bytes. This many characters of 4 bytes leave room for a number and an ending. */
    private static final int MAX_NAME_LENGTH = 60;

    private static final long MAX_RLE_POPULATION = 1_000_000;

    /**
     * Writes a new file that is named after the pattern, with a number if that name is taken, and returns it.
     *
     * @throws IOException with a message for the user that does not name the file
     */
    public Path add(Pattern pattern) throws IOException {
        Format format = pattern.board().populationAsLong() > MAX_RLE_POPULATION ? Format.MACROCELL : Format.RLE;
        Folders.create(folder);
        Path file = createNew(fileNameOf(pattern.description().name()), "." + format.extension());
        try {
            PatternWriter.write(pattern, file);
            return file;
        } catch (IOException | RuntimeException failure) {
            Files.deleteIfExists(file);
            throw failure;
        }
    }

    /** Keeps what every system allows in a file's name. Windows reserves names such as CON for devices. */
    private static String fileNameOf(String name) {
        String safe = name.replaceAll("(?U)[^\\w()+,'-]+", " ")
                .strip()
                .replaceFirst("^(.{" + MAX_NAME_LENGTH + "}).+", "$1")
                .strip()
                .replaceFirst("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)$", "$1 pattern");
        return safe.isEmpty() ? "Pattern" : safe;
    }

    /** Creating the file claims its name in one step, so not even another window can overwrite it. */
    private Path createNew(String name, String ending) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve(name + (number == 1 ? "" : " (" + number + ")") + ending));
            } catch (FileAlreadyExistsException taken) {
                // Try the next number.
            } catch (InvalidPathException unusable) {
                throw new IOException("this system's file names cannot hold those letters", unusable);
            } catch (IOException failure) {
                throw FileFailures.ofWriting(failure);
            }
        }
    }
}
