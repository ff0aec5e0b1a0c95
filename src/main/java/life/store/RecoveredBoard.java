package life.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import life.format.Pattern;

/** An unsaved board from a window that has quit or crashed. It is offered at every launch until it is deleted. */
public record RecoveredBoard(Path folder, Instant savedAt) {

    /** The board in a recovery folder, if there is one. */
    static Optional<RecoveredBoard> in(Path folder) {
        return StoredFolders.modifiedAt(boardIn(folder)).map(time -> new RecoveredBoard(folder, time));
    }

    static Path boardIn(Path folder) {
        return folder.resolve("board.mc.gz");
    }

    static Path sourceIn(Path folder) {
        return folder.resolve("source-v1.txt");
    }

    /** Whether this is the unsaved work of a tab. */
    public boolean belongsTo(StoredTab tab) {
        return String.valueOf(folder.getFileName()).contains("-" + tab.id() + "-");
    }

    /**
     * Reads the board, and leaves the file in place.
     *
     * @throws IOException with a message for the user, if the file is damaged or another window has deleted it
     */
    public Pattern read() throws IOException {
        return StoredBoardFile.read(boardIn(folder));
    }

    /** Reads which file the board is an edit of. It is empty for an untitled board. */
    public Optional<Path> readSource() {
        try {
            return AppDirectories.absolute(Files.readString(sourceIn(folder)));
        } catch (IOException untitled) {
            return Optional.empty();
        }
    }

    /** Deletes the board's folder, with everything in it. */
    public void delete() {
        StoredFolders.delete(folder);
    }
}
