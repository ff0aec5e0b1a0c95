package life.ui.play;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.render.PixelRect;
import life.render.Tiling;
import life.render.Viewport;
import life.render.Zoom;
import life.ui.common.Observables;

/** Pan and zoom. The {@link Viewport} is in device pixels, and method arguments are in JavaFX's logical pixels. */
public final class ViewportModel {

    private static final int LARGEST_CELL = 64;
    private static final int LARGEST_FITTED_CELL = 16;
    private static final int MARGIN = 6;
    private static final int PATTERN_MARGIN = 40;
    private static final Box EMPTY_BOARD_VIEW = new Box(-40, -25, 80, 50);

    /** Fit shows only the pattern if the board is over 4 times its size. Follow zooms back in at the same ratio. */
    private static final int ZOOM_SLACK = 4;

    /** Fit always shows the whole of a board up to this size. */
    private static final int SMALL_BOARD = 300;

    private final Playback playback;
    private final ReadOnlyObjectWrapper<Viewport> viewport =
            new ReadOnlyObjectWrapper<>(Viewport.centredOn(Tiling.SQUARE, EMPTY_BOARD_VIEW, Zoom.ofCellSize(8), 1, 1));
    private final BooleanProperty follow = new SimpleBooleanProperty();
    private double scale = 1;

    /** The zoom that the user last set. Follow returns to it when the pattern is small enough. */
    private Zoom userZoom = viewport.get().zoom();

    /** Until the user moves the view, it is fitted again whenever the window changes size. */
    private boolean fitted = true;

    public ViewportModel(Playback playback) {
        this.playback = playback;
        playback.automatonProperty().map(Tiling::of).subscribe(this::setTiling);
        Observables.onAnyChange(this::keepPatternInView, playback.snapshotProperty(), follow);
    }

    public ReadOnlyObjectProperty<Viewport> viewportProperty() {
        return viewport.getReadOnlyProperty();
    }

    public Viewport viewport() {
        return viewport.get();
    }

    public BooleanProperty followProperty() {
        return follow;
    }

    public void toggleFollow() {
        follow.set(!follow.get());
    }

    /** Device pixels per logical pixel. */
    public double scale() {
        return scale;
    }

    public Point cellAt(double x, double y) {
        return viewport().cellAt(x * scale, y * scale);
    }

    public Point centre() {
        return viewport().cellAt(viewport().width() / 2.0, viewport().height() / 2.0);
    }

    public void resize(double width, double height, double newScale) {
        scale = newScale;
        Viewport resized = viewport().resized((int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
        viewport.set(resized);
        refit();
    }

    /** Fits the view again, unless the user has moved it. */
    public void refit() {
        if (fitted) {
            fit();
        }
    }

    /** Shows the whole board, or the pattern if the board is infinite or much larger than it. */
    public void fit() {
        fitted = true;
        viewport.set(fittedTo(playback.board()));
        userZoom = viewport().zoom();
    }

    /** False once the user has moved the view. */
    public boolean isFitted() {
        return fitted;
    }

    /** Puts a cell in the middle of the view, at this zoom. */
    public void centreOn(Point cell, Zoom zoom) {
        move(Viewport.centredOn(
                viewport().tiling(),
                new Box(cell.x(), cell.y(), 1, 1),
                zoom,
                viewport().width(),
                viewport().height()));
    }

    /**
     * Puts a box in the middle of the view, as large as it fits.
     *
     * @param margin the share of the view's height to leave free on each side
     */
    public void zoomTo(Box box, double margin, double largestCell) {
        centreOn(
                box.centre(),
                fitting(box, (int) (margin * viewport().height()), (int) (largestCell * scale))
                        .zoom());
    }

    /** Moves the picture, and turns Follow off. */
    public void pan(double dx, double dy) {
        follow.set(false);
        move(viewport().panned((int) Math.round(dx * scale), (int) Math.round(dy * scale)));
    }

    /** Zooms in, or out for a negative number of steps, about the middle. */
    public void zoom(int steps) {
        zoom(steps, viewport().width() / scale / 2, viewport().height() / scale / 2);
    }

    public void zoom(int steps, double x, double y) {
        Zoom zoom = viewport().zoom();
        for (int step = 0; step < Math.abs(steps); step++) {
            zoom = steps > 0 ? zoom.zoomedIn(pixels(LARGEST_CELL)) : zoom.zoomedOut();
        }
        if (!zoom.equals(viewport().zoom())) {
            move(viewport().zoomed(zoom, x * scale, y * scale));
        }
    }

    /** Pans just far enough to show a cell that is near the view. */
    public void reveal(Point cell) {
        PixelRect region = viewport().regionOf(new Box(cell.x(), cell.y(), 1, 1));
        int dx = Math.max(0, -region.left())
                - Math.max(0, region.right() - viewport().width());
        int dy = Math.max(0, -region.top())
                - Math.max(0, region.bottom() - viewport().height());
        if (dx != 0 || dy != 0) {
            move(viewport().panned(dx, dy));
        }
    }

    /** Zooms out about the middle until a box of this size would be in view. */
    public void zoomOutToFit(Box box) {
        Zoom wider = fitting(box, pixels(MARGIN), viewport().zoom().pixels()).zoom();
        if (wider.scale() < viewport().zoom().scale()) {
            move(viewport().zoomed(wider, viewport().width() / 2.0, viewport().height() / 2.0));
        }
    }

    /** Makes a move. Returns an action that puts the view back, unless it has moved again since. */
    public Runnable moveTemporarily(Runnable movement) {
        Viewport before = viewport();
        boolean wasFitted = fitted;
        movement.run();
        Viewport after = viewport();
        return () -> {
            if (viewport().equals(after)) {
                move(before);
                fitted = wasFitted;
            }
        };
    }

    private void setTiling(Tiling tiling) {
        Viewport view = viewport();
        if (tiling != view.tiling()) {
            viewport.set(Viewport.centredOn(
                    tiling, Box.spanning(centre(), centre()), view.zoom(), view.width(), view.height()));
            refit();
        }
    }

    private void move(Viewport moved) {
        fitted = false;
        userZoom = moved.zoom();
        viewport.set(moved);
    }

    private void keepPatternInView() {
        if (follow.get()) {
            playback.board().bounds().ifPresent(this::keepInView);
        }
    }

    private void keepInView(Box bounds) {
        Viewport view = viewport();
        Zoom needed = fitting(bounds, view.height() / 8, userZoom.pixels()).zoom();
        Zoom zoom = needed.scale() < userZoom.scale() ? needed : userZoom;
        if (!view.shows(bounds) || zoom.scale() >= ZOOM_SLACK * view.zoom().scale()) {
            fitted = false;
            viewport.set(Viewport.centredOn(view.tiling(), bounds, zoom, view.width(), view.height()));
        }
    }

    private Viewport fittedTo(Board board) {
        Box grid = board.edges().box();
        boolean whole = board.edges().isFinite()
                && (side(grid) <= SMALL_BOARD
                        || board.bounds()
                                .map(b -> side(b) >= side(grid) / ZOOM_SLACK)
                                .orElse(false));
        return whole
                ? fitting(grid, pixels(MARGIN), pixels(LARGEST_CELL))
                : fitting(board.bounds().orElse(EMPTY_BOARD_VIEW), pixels(PATTERN_MARGIN), pixels(LARGEST_FITTED_CELL));
    }

    private Viewport fitting(Box box, int margin, int largestCell) {
        return Viewport.fitting(
                viewport().tiling(), box, viewport().width(), viewport().height(), margin, largestCell);
    }

    private static long side(Box box) {
        return Math.max(box.width(), box.height());
    }

    private int pixels(int length) {
        return (int) Math.round(length * scale);
    }
}
