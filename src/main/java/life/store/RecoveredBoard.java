package life.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import life.format.Pattern;
import life.format.PatternReader;

/** An unsaved board from a window that has quit or crashed. It is offered at every launch until it is deleted. */
public record RecoveredBoard(Path folder, Instant savedAt) {

    /** The board in a recovery folder, if there is one. */
    static Optional<RecoveredBoard> in(Path folder) {
        Path board = boardIn(folder);
        try {
            return Files.isRegularFile(board)
                    ? Optional.of(new RecoveredBoard(
                            folder, Files.getLastModifiedTime(board).toInstant()))
                    : Optional.empty();
        } catch (IOException deletedMeanwhile) {
            return Optional.empty();
        }
    }

    /** Macrocell can hold a board of any size, and gzip's checksum detects a damaged file. */
    static Path boardIn(Path folder) {
        return folder.resolve("board.mc.gz");
    }

    /**
     * Reads the board, and leaves the file in place.
     *
     * @throws IOException with a message for the user, if the file is damaged or another window has deleted it
     */
    public Pattern read() throws IOException {
        return new PatternReader().read(boardIn(folder)).pattern();
    }

    /** Deletes the board's folder, with everything in it. */
    public void delete() {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
        } catch (IOException | UncheckedIOException readOnlyOrGone) {
            // At worst it is offered once more, which loses nothing.
        }
    }
}
