package life.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Box;
import life.core.Point;
import life.game.piece.Arrangement;
import life.io.FileVersion;
import org.jspecify.annotations.Nullable;

/**
 * A tab's entry in a {@link TabList}. Gson binds it, so the names of its components are part of the stored format.
 * {@link TabState} explains them.
 *
 * @param boards the names of files beside the list; there are none if the tab's own file holds everything
 */
public record StoredTab(
        String id,
        String name,
        @Nullable StoredFile file,
        boolean unsaved,
        List<String> boards,
        long generation,
        @Nullable StoredView view,
        @Nullable StoredPiece piece,
        boolean active) {

    /** The file that a tab came from, with its size and its time in microseconds when the tab last read or wrote it. */
    public record StoredFile(String path, long size, long modified) {

        static StoredFile of(Path path, FileVersion version) {
            return new StoredFile(path.toString(), version.size(), version.modified());
        }

        public FileVersion version() {
            return new FileVersion(size, modified);
        }
    }

    /**
     * The cell in the middle of the view, and the zoom.
     *
     * @param zoomPixels the width of a cell in pixels
     * @param zoomLevel a pixel is 2^level cells wide
     */
    public record StoredView(long x, long y, int zoomPixels, int zoomLevel) {}

    /** The parts of an {@link Arrangement}. {@code rest} and {@code cells} are the names of files. */
    public record StoredPiece(String rest, String cells, Box frame, Point corner, String mode) {}

    public StoredTab {
        Objects.requireNonNull(id);
        Objects.requireNonNull(name);
        boards = List.copyOf(boards);
    }

    /** An untitled or edited board of which nothing else is known. */
    static StoredTab ofUnsaved(String id, String name, @Nullable StoredFile file, String board) {
        return new StoredTab(id, name, file, true, List.of(board), 0, null, null, false);
    }

    /** The file that the tab came from, if it has one. */
    public Optional<Path> path() {
        return file == null ? Optional.empty() : AppDirectories.absolute(file.path);
    }

    /** The names of all its files in the store. */
    Stream<String> boardFiles() {
        return Stream.concat(boards.stream(), piece == null ? Stream.empty() : Stream.of(piece.rest, piece.cells));
    }
}
