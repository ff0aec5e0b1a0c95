package life.format;

import java.util.Optional;
import life.core.Point;

/**
 * A text that LifeViewer shows over a cell. Generations are counted from the pattern's first.
 *
 * @param cell where the middle of the text is when it first appears
 * @param leastZoom the pixels per cell below which it is hidden
 */
public record PatternLabel(Point cell, String text, double leastZoom, Track track) {
    /** The generations in which a label is shown, and the cells that it moves in each. */
    public record Track(long first, long last, double dx, double dy) {}

    /** Where it is after some generations, if it is shown then. */
    public Optional<Point> cellAfter(long generations) {
        double age = (double) (generations - track.first);
        return generations < track.first || generations > track.last
                ? Optional.empty()
                : Optional.of(cell.plus(Math.round(track.dx * age), Math.round(track.dy * age)));
    }
}
