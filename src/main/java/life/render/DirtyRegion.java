package life.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pixels that a painting changed, so that only those need be sent to the screen. */
public final class DirtyRegion {

    /** Up to here it is cheaper to fill each rectangle on the screen than to copy the region round them all. */
    private static final int MAX_RECTANGLES = 3000;

    private final Region clip;
    private final List<Region> rectangles = new ArrayList<>();
    private boolean listsRectangles = true;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int bottom = Integer.MIN_VALUE;

    DirtyRegion(Region clip) {
        this.clip = clip;
    }

    /** The region round all the changes. */
    public Region bounds() {
        return clip.intersection(new Region(left, top, right, bottom));
    }

    /** The changes as rectangles of one colour each, if they are few. */
    public Optional<List<Region>> rectangles() {
        return listsRectangles ? Optional.of(rectangles) : Optional.empty();
    }

    void addSquare(int x, int y, int side) {
        extend(x, y, x + side, y + side);
        listsRectangles &= rectangles.size() < MAX_RECTANGLES;
        if (listsRectangles) {
            Region square = clip.intersection(new Region(x, y, x + side, y + side));
            if (!square.isEmpty()) {
                rectangles.add(square);
            }
        }
    }

    /** Adds a region of many colours. */
    void add(Region region) {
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
