package life.share;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import life.core.Box;
import life.core.Edges;
import life.render.Viewport;
import life.render.Zoom;
import life.text.Counts;

/**
 * Decides what each frame of a clip shows. It follows a spaceship by pixels and not by cells, so the ship holds steady
 * while the grid glides past, and the frame after the last would be the first again.
 */
final class ExportFraming {

    private static final int PREFERRED_SIDE = 720;
    private static final int PREFERRED_CELL_SIZE = 24;
    private static final int MIN_CLEAR_CELL_SIZE = 2;
    private static final int MAX_WHOLE_BOARD_SIDE = 256;
    private static final int MARGIN_CELLS = 2;
    private static final int MIN_MARGIN_PIXELS = 8;

    private final Animation animation;
    private final Viewport first;

    private ExportFraming(Animation animation, Viewport first) {
        this.animation = animation;
        this.first = first;
    }

    /**
     * A camera on the area, or else on all that the clip shows. To learn what that is, it may play the clip through.
     *
     * @param maxSide the limit in pixels if no cell size is given
     * @param played is told of each frame that has been played
     */
    static ExportFraming on(
            Animation animation, Optional<Box> area, OptionalInt cellSize, int maxSide, IntConsumer played)
            throws IOException {
        Optional<Box> given =
                area.or(() -> smallBoardBox(animation.start().board().edges()));
        Optional<Box> liveBounds =
                given.isEmpty() || animation.isolated() ? liveBounds(animation, played) : Optional.empty();
        boolean fitsGivenArea =
                given.isPresent() && liveBounds.map(given.get()::contains).orElse(true);
        Box shown = union(given, liveBounds).orElse(new Box(0, 0, 1, 1));
        Zoom zoom = cellSize.isPresent() ? Zoom.closeUp(cellSize.getAsInt()) : defaultZoom(shown, maxSide);
        int margin = fitsGivenArea ? 0 : Math.max(MIN_MARGIN_PIXELS, MARGIN_CELLS * zoom.pixels());
        int width = pixels(shown.x(), shown.right(), zoom, margin);
        int height = pixels(shown.y(), shown.bottom(), zoom, margin);
        return new ExportFraming(animation, Viewport.centredOn(shown, zoom, width, height));
    }

    Viewport at(int frame) {
        double pixels = first.zoom().scale() * frame / animation.frames();
        return first.panned((int) -Math.round(animation.dx() * pixels), (int) -Math.round(animation.dy() * pixels));
    }

    private static Optional<Box> smallBoardBox(Edges edges) {
        boolean small = edges.isFinite() && Math.max(edges.width(), edges.height()) <= MAX_WHOLE_BOARD_SIDE;
        return small ? Optional.of(edges.box()) : Optional.empty();
    }

    /** The box round the live cells of every frame, as seen from the moving camera. */
    private static Optional<Box> liveBounds(Animation animation, IntConsumer played) throws IOException {
        List<Box> boxes = new ArrayList<>();
        animation.play((frame, board) -> {
            double x = (double) animation.dx() * frame / animation.frames();
            double y = (double) animation.dy() * frame / animation.frames();
            board.bounds().ifPresent(box -> {
                boxes.add(box.translated((long) Math.floor(-x), (long) Math.floor(-y)));
                boxes.add(box.translated((long) Math.ceil(-x), (long) Math.ceil(-y)));
            });
            played.accept(frame);
        });
        return boxes.stream().reduce(Box::union);
    }

    private static Optional<Box> union(Optional<Box> a, Optional<Box> b) {
        return a.map(box -> b.map(box::union).orElse(box)).or(() -> b);
    }

    private static Zoom defaultZoom(Box box, int maxSide) {
        long side = Math.max(box.width(), box.height());
        // The margins need room, and from afar the box may straddle one pixel more than it fills.
        return side <= PREFERRED_SIDE / MIN_CLEAR_CELL_SIZE
                ? Zoom.fitting(side, PREFERRED_SIDE, PREFERRED_CELL_SIZE)
                : Zoom.fitting(side, maxSide - 2 * MIN_MARGIN_PIXELS - 1, MIN_CLEAR_CELL_SIZE);
    }

    private static int pixels(long firstCell, long lastCell, Zoom zoom, int margin) throws IOException {
        double pixels = ((lastCell >> zoom.level()) - (firstCell >> zoom.level()) + 1.0) * zoom.pixels() + 2.0 * margin;
        if (pixels > Export.MAX_SIDE) {
            throw new IOException("at a cell size of " + Counts.grouped(zoom.pixels())
                    + " the picture would pass the limit of " + Counts.grouped(Export.MAX_SIDE)
                    + " pixels a side; choose a smaller size, or give none");
        }
        return (int) pixels;
    }
}
