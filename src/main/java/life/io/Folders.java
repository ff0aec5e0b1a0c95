package life.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;

/** Creating and listing the folders that Life itself looks after or searches. */
public final class Folders {
    private Folders() {}

    /** Creates a folder and its parents, unless they exist. A failure has a message for the user. */
    public static void create(Path folder) throws IOException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException failure) {
            throw new IOException("the folder " + folder + " cannot be made", failure);
        }
    }

    /** The entries of a folder that match a glob, in order of name. There are none if it cannot be read. */
    public static List<Path> list(Path folder, String glob) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            return StreamSupport.stream(entries.spliterator(), false).sorted().toList();
        } catch (IOException | DirectoryIteratorException unreadable) {
            return List.of();
        }
    }
}
