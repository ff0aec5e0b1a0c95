package life.render;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The scale of a view. When zoomed in, a cell is a whole number of pixels wide, because fractional sizes leave seams.
 * When zoomed out, a pixel covers exactly one square of the quadtree, so its shade comes from that node's population.
 *
 * @param pixels the width of a cell in pixels; 1 when zoomed out
 * @param level a pixel is 2^level cells wide; 0 when zoomed in
 */
public record Zoom(int pixels, int level) {

    /** At this level, the whole range of 2^63 coordinates is 128 pixels wide. */
    private static final int MAX_LEVEL = 56;

    /** The steps of Zoom In and Zoom Out, by increasing scale. */
    private static final List<Zoom> STEPS = Stream.concat(
                    IntStream.range(0, MAX_LEVEL).mapToObj(i -> new Zoom(1, MAX_LEVEL - i)),
                    IntStream.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128)
                            .mapToObj(Zoom::ofCellSize))
            .toList();

    public Zoom {
        if (pixels < 1 || level < 0 || level > MAX_LEVEL || (pixels > 1 && level > 0)) {
            throw new IllegalArgumentException("no zoom has " + pixels + " pixels at level " + level);
        }
    }

    public static Zoom ofCellSize(int pixels) {
        return new Zoom(pixels, 0);
    }

    /** The largest zoom at which a number of cells fits in a number of pixels, up to a maximum cell size. */
    public static Zoom fitting(long cells, int pixels, int maxCellSize) {
        if (cells <= pixels) {
            return ofCellSize((int) Math.min(maxCellSize, pixels / cells));
        }
        int level = 1;
        while (level < MAX_LEVEL && ((cells - 1) >> level) >= pixels) {
            level++;
        }
        return new Zoom(1, level);
    }

    /** The next step in, or this zoom if that step's cells would exceed the maximum size in pixels. */
    public Zoom zoomedIn(int maxCellSize) {
        return STEPS.stream()
                .filter(step -> step.scale() > scale() && step.pixels <= maxCellSize)
                .findFirst()
                .orElse(this);
    }

    /** The next step out, or this zoom if there is none. */
    public Zoom zoomedOut() {
        return STEPS.stream()
                .filter(step -> step.scale() < scale())
                .reduce((a, b) -> b)
                .orElse(this);
    }

    /** Pixels per cell. */
    public double scale() {
        return Math.scalb((double) pixels, -level);
    }

    /** Whether a cell is at least one pixel wide. */
    public boolean showsCells() {
        return level == 0;
    }

    /** The ratio of pixels to cells, such as {@code 8:1} or {@code 1:32}. */
    @Override
    public String toString() {
        return pixels + ":" + (level <= 12 ? String.valueOf(1 << level) : "2^" + level);
    }
}
