package life.render;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How large cells appear. Close up a cell is a whole number of pixels, so that there are no seams. From afar a pixel
 * is a square of cells that lines up with the quadtree, so that its shade is one node's population.
 *
 * @param pixels the side of a cell in pixels, or 1 from afar
 * @param level the side of a pixel in cells is 2 to this power, or 0 close up
 */
public record Zoom(int pixels, int level) {

    /** Far enough out to see every coordinate in a few hundred pixels. */
    private static final int MAX_LEVEL = 56;

    /** The stops of the zoom keys, from far to near. */
    private static final List<Zoom> STEPS = Stream.concat(
                    IntStream.range(0, MAX_LEVEL).mapToObj(i -> new Zoom(1, MAX_LEVEL - i)),
                    IntStream.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128)
                            .mapToObj(Zoom::closeUp))
            .toList();

    public Zoom {
        if (pixels < 1 || level < 0 || level > MAX_LEVEL || (pixels > 1 && level > 0)) {
            throw new IllegalArgumentException("no zoom has " + pixels + " pixels at level " + level);
        }
    }

    public static Zoom closeUp(int pixels) {
        return new Zoom(pixels, 0);
    }

    /** The nearest zoom, up to so many pixels a cell, at which a run of cells fits a run of pixels. */
    public static Zoom fitting(long cells, int pixels, int maxCellSize) {
        if (cells <= pixels) {
            return closeUp((int) Math.min(maxCellSize, pixels / cells));
        }
        int level = 1;
        while (level < MAX_LEVEL && ((cells - 1) >> level) >= pixels) {
            level++;
        }
        return new Zoom(1, level);
    }

    /** The next stop in, but no nearer than so many pixels a cell. */
    public Zoom nearer(int maxCellSize) {
        return STEPS.stream()
                .filter(step -> step.scale() > scale() && step.pixels <= maxCellSize)
                .findFirst()
                .orElse(this);
    }

    /** The next stop out. */
    public Zoom farther() {
        return STEPS.stream()
                .filter(step -> step.scale() < scale())
                .reduce((a, b) -> b)
                .orElse(this);
    }

    /** Pixels a cell. */
    public double scale() {
        return Math.scalb((double) pixels, -level);
    }

    /** Whether each cell has a pixel or more to itself. */
    public boolean isCloseUp() {
        return level == 0;
    }

    /** Pixels to cells, as in {@code 8:1} or {@code 1:32}. */
    @Override
    public String toString() {
        return pixels + ":" + (level <= 12 ? String.valueOf(1 << level) : "2^" + level);
    }
}
