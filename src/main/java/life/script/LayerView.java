package life.script;

import life.core.Point;

/**
 * The part of a board that is on screen.
 *
 * @param scale pixels per cell
 * @param width in pixels, like the height
 */
public record LayerView(Point centre, double scale, int width, int height) {

    /** The view that a script sees when there is no window. */
    public static final LayerView DEFAULT = new LayerView(new Point(0, 0), 16, 1000, 600);
}
