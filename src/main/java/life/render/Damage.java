package life.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pixels that a painting changed, so that only those need be sent to the screen. */
public final class Damage {

    /** Up to here it is cheaper to fill each rectangle on the screen than to copy the region round them all. */
    private static final int MOST_PATCHES = 3000;

    private final Region limits;
    private final List<Region> patches = new ArrayList<>();
    private boolean itemised = true;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int bottom = Integer.MIN_VALUE;

    Damage(Region limits) {
        this.limits = limits;
    }

    /** The region round all the changes. */
    public Region region() {
        return limits.intersection(new Region(left, top, right, bottom));
    }

    /** The changes as rectangles of one colour each, if they are few. */
    public Optional<List<Region>> patches() {
        return itemised ? Optional.of(patches) : Optional.empty();
    }

    void addSquare(int x, int y, int side) {
        extend(x, y, x + side, y + side);
        itemised &= patches.size() < MOST_PATCHES;
        if (itemised) {
            Region patch = limits.intersection(new Region(x, y, x + side, y + side));
            if (!patch.isEmpty()) {
                patches.add(patch);
            }
        }
    }

    /** Adds a region of many colours. */
    void add(Region region) {
        extend(region.left(), region.top(), region.right(), region.bottom());
        itemised = false;
    }

    private void extend(int fromX, int fromY, int toX, int toY) {
        left = Math.min(left, fromX);
        top = Math.min(top, fromY);
        right = Math.max(right, toX);
        bottom = Math.max(bottom, toY);
    }
}
