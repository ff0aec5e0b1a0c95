package life.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pixels that one call of {@link Painter#paint} changed. Only these need to be copied to the screen. */
public final class DirtyRegion {

    /** Up to this many rectangles, filling each on the canvas is faster than copying their bounding box. */
    private static final int MAX_RECTANGLES = 3000;

    private final PixelRect clip;
    private final List<PixelRect> rectangles = new ArrayList<>();
    private boolean listsRectangles = true;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int bottom = Integer.MIN_VALUE;

    DirtyRegion(PixelRect clip) {
        this.clip = clip;
    }

    /** The bounding box of all changed pixels. */
    public PixelRect bounds() {
        return clip.intersection(new PixelRect(left, top, right, bottom));
    }

    /** The changes as single-colour rectangles. Empty if the caller should copy {@link #bounds()} instead. */
    public Optional<List<PixelRect>> rectangles() {
        return listsRectangles ? Optional.of(rectangles) : Optional.empty();
    }

    /** Adds a rectangle of one colour. */
    void addFilled(int fromX, int fromY, int toX, int toY) {
        extend(fromX, fromY, toX, toY);
        listsRectangles &= rectangles.size() < MAX_RECTANGLES;
        if (listsRectangles) {
            PixelRect rectangle = clip.intersection(new PixelRect(fromX, fromY, toX, toY));
            if (!rectangle.isEmpty()) {
                rectangles.add(rectangle);
            }
        }
    }

    /** Adds a region that may hold several colours, and so cannot be filled as one rectangle. */
    void add(PixelRect region) {
        extend(region.left(), region.top(), region.right(), region.bottom());
        listsRectangles = false;
    }

    private void extend(int fromX, int fromY, int toX, int toY) {
        left = Math.min(left, fromX);
        top = Math.min(top, fromY);
        right = Math.max(right, toX);
        bottom = Math.max(bottom, toY);
    }
}
