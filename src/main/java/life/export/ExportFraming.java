package life.export;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import life.core.Box;
import life.core.Edges;
import life.core.error.RefusalException;
import life.render.Tiling;
import life.render.Viewport;
import life.render.Zoom;
import life.text.Counts;

/** Chooses the size, zoom and position of an exported picture. */
final class ExportFraming {

    private static final int PREFERRED_SIDE = 720;
    private static final int PREFERRED_CELL_SIZE = 24;
    private static final int MIN_CLEAR_CELL_SIZE = 2;
    private static final int MAX_WHOLE_BOARD_SIDE = 256;
    private static final int MARGIN_CELLS = 2;
    private static final int MIN_MARGIN_PIXELS = 8;

    private ExportFraming() {}

    /**
     * The viewport that shows the {@linkplain #fixedArea fixed area} and the pattern's bounds. Either may be empty.
     *
     * @param occupiedBounds the box round the occupied cells that must be shown, if any
     * @param maxSide the limit in pixels if no cell size is given
     * @throws RefusalException if the picture would be too large at the given cell size
     */
    static Viewport viewport(
            Tiling tiling, Optional<Box> fixedArea, Optional<Box> occupiedBounds, OptionalInt cellSize, int maxSide) {
        Box shown = union(fixedArea, occupiedBounds).orElse(new Box(0, 0, 1, 1));
        Zoom zoom = cellSize.isPresent() ? Zoom.ofCellSize(cellSize.getAsInt()) : defaultZoom(tiling, shown, maxSide);
        int margin =
                fixedArea.equals(Optional.of(shown)) ? 0 : Math.max(MIN_MARGIN_PIXELS, MARGIN_CELLS * zoom.pixels());
        int width = pixels(tiling.width(shown, zoom) + 2.0 * margin, zoom);
        int height = pixels(tiling.height(shown, zoom) + 2.0 * margin, zoom);
        return Viewport.centredOn(tiling, shown, zoom, width, height);
    }

    /** The area that was asked for, or else the whole of a finite board of up to 256 × 256 cells. */
    static Optional<Box> fixedArea(Edges edges, Optional<Box> area) {
        boolean small = edges.isFinite() && Math.max(edges.width(), edges.height()) <= MAX_WHOLE_BOARD_SIDE;
        return small && area.isEmpty() ? Optional.of(edges.box()) : area;
    }

    static Optional<Box> union(Optional<Box> a, Optional<Box> b) {
        return Stream.concat(a.stream(), b.stream()).reduce(Box::union);
    }

    private static Zoom defaultZoom(Tiling tiling, Box box, int maxSide) {
        Zoom preferred = tiling.fitting(box, PREFERRED_SIDE, PREFERRED_SIDE, PREFERRED_CELL_SIZE);
        // Leave room for the margins, and for one extra pixel when the zoomed-out box is not aligned to pixels.
        int room = maxSide - 2 * MIN_MARGIN_PIXELS - 1;
        return preferred.pixels() >= MIN_CLEAR_CELL_SIZE
                ? preferred
                : tiling.fitting(box, room, room, MIN_CLEAR_CELL_SIZE);
    }

    private static int pixels(double pixels, Zoom zoom) {
        if (pixels > Export.MAX_SIDE) {
            throw new RefusalException("at a cell size of " + Counts.grouped(zoom.pixels())
                    + " the picture would pass the limit of " + Counts.grouped(Export.MAX_SIDE)
                    + " pixels a side; choose a smaller size, or give none");
        }
        return (int) pixels;
    }
}
