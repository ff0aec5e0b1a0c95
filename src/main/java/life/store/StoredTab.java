package life.store;

import java.nio.file.Path;
import java.util.Optional;
import life.core.Point;

/**
 * What is stored about a tab, apart from its cells.
 *
 * @param id finds the tab's board, among the recovered boards or else beside the list of tabs
 * @param name what the tab was labelled
 * @param view empty if the view was fitted to the board
 * @param active whether this was the tab on screen
 */
public record StoredTab(
        String id, String name, Optional<Path> file, long generation, Optional<StoredView> view, boolean active) {

    /**
     * The cell in the middle of the view, and the zoom.
     *
     * @param zoomPixels the width of a cell in pixels
     * @param zoomLevel a pixel is 2^level cells wide
     */
    public record StoredView(Point centre, int zoomPixels, int zoomLevel) {}
}
