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
final class Camera {

    private static final int PLEASANT_SIDE = 720;
    private static final int PLEASANT_CELL = 24;
    private static final int SMALLEST_CLEAR_CELL = 2;
    private static final int LARGEST_WHOLE_BOARD = 256;
    private static final int MARGIN_CELLS = 2;
    private static final int SMALLEST_MARGIN = 8;

    private final Film clip;
    private final Viewport first;

    private Camera(Film clip, Viewport first) {
        this.clip = clip;
        this.first = first;
    }

    /**
     * A camera on the area, or else on all that the clip shows. To learn what that is, it may play the clip through.
     *
     * @param largestSide the limit in pixels if no cell size is given
     * @param played is told of each frame that has been played
     */
    static Camera on(Film clip, Optional<Box> area, OptionalInt cellSize, int largestSide, IntConsumer played)
            throws IOException {
        Optional<Box> given = area.or(() -> modestBoard(clip.start().board().edges()));
        Optional<Box> action = given.isEmpty() || clip.isolated() ? action(clip, played) : Optional.empty();
        boolean roomy = given.isPresent() && action.map(given.get()::contains).orElse(true);
        Box shown = union(given, action).orElse(new Box(0, 0, 1, 1));
        Zoom zoom = cellSize.isPresent() ? Zoom.closeUp(cellSize.getAsInt()) : pleasant(shown, largestSide);
        int margin = roomy ? 0 : Math.max(SMALLEST_MARGIN, MARGIN_CELLS * zoom.pixels());
        int width = pixels(shown.x(), shown.right(), zoom, margin);
        int height = pixels(shown.y(), shown.bottom(), zoom, margin);
        return new Camera(clip, Viewport.centredOn(shown, zoom, width, height));
    }

    Viewport at(int frame) {
        double pixels = first.zoom().scale() * frame / clip.frames();
        return first.panned((int) -Math.round(clip.dx() * pixels), (int) -Math.round(clip.dy() * pixels));
    }

    private static Optional<Box> modestBoard(Edges edges) {
        boolean modest = edges.isFinite() && Math.max(edges.width(), edges.height()) <= LARGEST_WHOLE_BOARD;
        return modest ? Optional.of(edges.box()) : Optional.empty();
    }

    /** The box round the live cells of every frame, as seen from the moving camera. */
    private static Optional<Box> action(Film clip, IntConsumer played) throws IOException {
        List<Box> boxes = new ArrayList<>();
        clip.play((frame, board) -> {
            double x = (double) clip.dx() * frame / clip.frames();
            double y = (double) clip.dy() * frame / clip.frames();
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

    private static Zoom pleasant(Box box, int largestSide) {
        long side = Math.max(box.width(), box.height());
        // The margins need room, and from afar the box may straddle one pixel more than it fills.
        return side <= PLEASANT_SIDE / SMALLEST_CLEAR_CELL
                ? Zoom.fitting(side, PLEASANT_SIDE, PLEASANT_CELL)
                : Zoom.fitting(side, largestSide - 2 * SMALLEST_MARGIN - 1, SMALLEST_CLEAR_CELL);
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
