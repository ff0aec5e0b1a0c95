package life.ui.inspect;

import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import life.core.Board;
import life.core.Box;
import life.core.Cell;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.Prognosis;
import life.core.rule.Rule;
import life.library.rules.NeighbourCounts;
import life.render.Palette;
import life.render.Viewport;
import life.render.Zoom;
import life.text.Counts;
import life.ui.common.Active;
import life.ui.common.Images;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.edit.BoardCursor;
import life.ui.edit.Trails;
import life.ui.play.LayerGeometry;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** "Why?": marks the cells about to be born or to die, counts their live neighbours, and explains the one pointed at. */
public final class ExplainLayerController {

    /** The sides, in logical pixels, of the smallest cells that get a mark, and that get a number too. */
    private static final double SMALLEST_CELL = 6;

    private static final double SMALLEST_NUMBERED_CELL = 20;
    private static final int COMFORTABLE_CELL = 32;

    /** Up to this many generations a second, the marks can be followed while the game plays. */
    private static final double FASTEST_RATE = 4;

    private static final Color INK = Color.web("#1f2328");
    private static final Color FAINT_INK = Color.web("#76808c");

    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<BoardCursor> cursor;
    private final Preferences preferences;
    private final LayerGeometry geometry;

    @FXML
    private Canvas marks;

    @FXML
    private Polygon neighbourhood;

    @FXML
    private Label reason;

    @FXML
    private Label legend;

    /** Undoes the zoom that turning "Why?" on made. */
    private Runnable restoreView = () -> {};

    public ExplainLayerController(
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<BoardCursor> cursor,
            Preferences preferences) {
        this.playback = playback;
        this.view = view;
        this.cursor = cursor;
        this.preferences = preferences;
        this.geometry = new LayerGeometry(view);
    }

    @FXML
    void initialize() {
        legend.visibleProperty().bind(preferences.explain());
        preferences.explain().subscribe((before, on) -> {
            if (!on) {
                restoreView.run();
            } else if (hasTwoStates()) {
                makeReadable();
            }
        });
        Observables.onAnyChange(
                () -> {
                    showMarks();
                    showReason();
                },
                preferences.explain(),
                preferences.dark(),
                preferences.rate(),
                playback.observe(Playback::runningProperty),
                playback.observe(Playback::snapshotProperty),
                view.observe(ViewportModel::viewportProperty));
        Observables.onAnyChange(this::showReason, cursor.observe(BoardCursor::cellProperty));
    }

    /** Pauses a fast game, and zooms in on some live cells if the numbers would not fit. */
    private void makeReadable() {
        if (isTooFast()) {
            playback.get().pause();
        }
        if (geometry.cellSize() < SMALLEST_NUMBERED_CELL) {
            ViewportModel model = view.get();
            Zoom readable = Zoom.ofCellSize((int) (COMFORTABLE_CELL * model.scale()));
            Point centre = liveCellsNear(cursor.get().position());
            Runnable moveBack = model.moveTemporarily(() -> model.centreOn(centre, readable));
            restoreView = () -> {
                moveBack.run();
                model.refit();
                restoreView = () -> {};
            };
        }
    }

    /** The middle of a few live cells near a place, or the place itself if none is in reach. */
    private Point liveCellsNear(Point place) {
        Board board = playback.get().board();
        return LongStream.iterate(4, reach -> reach < 1L << 60, reach -> 2 * reach)
                .mapToObj(reach -> board.cropped(Box.around(place, reach)).bounds())
                .flatMap(Optional::stream)
                .findFirst()
                .flatMap(box ->
                        board.cropped(new Box(box.x(), box.y(), box.width(), 1)).bounds())
                .flatMap(topRow -> board.cropped(Box.around(new Point(topRow.x(), topRow.y()), 8))
                        .bounds())
                .map(Box::centre)
                .orElse(place);
    }

    private boolean isTooFast() {
        return playback.get().isRunning() && preferences.rate().get() > FASTEST_RATE;
    }

    private boolean isExplaining() {
        return preferences.explain().get() && hasTwoStates() && !isTooFast() && geometry.cellSize() >= SMALLEST_CELL;
    }

    private boolean hasTwoStates() {
        return playback.get().board().automaton() instanceof Rule;
    }

    private String obstacle() {
        if (!hasTwoStates()) {
            return Trails.areShown(playback.get().board().automaton())
                    ? "Turn Show Trails off to see why cells live and die"
                    : "Births and deaths need a two-state rule like Life";
        }
        return (isTooFast() ? "Pause" : "Zoom in") + " to see why cells live and die";
    }

    private void showMarks() {
        marks.setVisible(isExplaining());
        if (!isExplaining()) {
            legend.setGraphic(null);
            legend.setText(obstacle());
            return;
        }
        legend.setText("will be born     ✕ will die     "
                + (hasNumbers() ? "Numbers count live neighbours" : "Zoom in to count live neighbours"));
        legend.setGraphic(new Circle(4, Images.colour(preferences.palette().young())));
        Viewport viewport = view.get().viewport();
        marks.setWidth(viewport.width() / view.get().scale());
        marks.setHeight(viewport.height() / view.get().scale());
        marks.getGraphicsContext2D().clearRect(0, 0, marks.getWidth(), marks.getHeight());
        viewport.visibleCells().intersection(playback.get().grid()).ifPresent(this::mark);
    }

    private boolean hasNumbers() {
        return geometry.cellSize() >= SMALLEST_NUMBERED_CELL;
    }

    private void mark(Box cells) {
        GraphicsContext graphics = marks.getGraphicsContext2D();
        graphics.setFont(
                Font.font(null, FontWeight.BOLD, geometry.cellSize() * (geometry.cellSize() < 30 ? 0.56 : 0.46)));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        Rule rule = visibleRule();
        ToIntFunction<MooreNeighbourhood> counter = neighbourCounter();
        for (long y = cells.y(); y <= cells.bottom(); y++) {
            for (long x = cells.x(); x <= cells.right(); x++) {
                mark(new Point(x, y), rule, counter);
            }
        }
    }

    /** With numbers, a birth's dot grows to lie behind its number, and a death's cross moves to a corner. */
    private void mark(Point cell, Rule rule, ToIntFunction<MooreNeighbourhood> counter) {
        GraphicsContext graphics = marks.getGraphicsContext2D();
        MooreNeighbourhood cells = MooreNeighbourhood.of(playback.get().board(), cell);
        Prognosis prognosis = Cell.prognosis(rule, cells);
        Palette palette = preferences.palette();
        Point2D centre = geometry.centreOf(cell).subtract(0.5, 0.5);
        double size = geometry.cellSize();
        if (prognosis == Prognosis.BORN) {
            double radius = size * (hasNumbers() ? 0.38 : 0.25);
            graphics.setFill(Images.colour(palette.young()));
            graphics.fillOval(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
        } else if (cells.isCentreAlive() && !prognosis.isAlive()) {
            Point2D at = hasNumbers() ? centre.add(0.3 * size, -0.3 * size) : centre;
            double arm = size * (hasNumbers() ? 0.11 : 0.25);
            graphics.setStroke(Images.colour(palette.dead()));
            graphics.setLineWidth(Math.max(1, arm / 2));
            graphics.strokeLine(at.getX() - arm, at.getY() - arm, at.getX() + arm, at.getY() + arm);
            graphics.strokeLine(at.getX() - arm, at.getY() + arm, at.getX() + arm, at.getY() - arm);
        }
        if (hasNumbers() && (cells.bits() != 0 || prognosis.isAlive())) {
            graphics.setFill(
                    cells.isCentreAlive() ? Images.colour(palette.dead()) : prognosis.isAlive() ? INK : FAINT_INK);
            graphics.fillText(String.valueOf(counter.applyAsInt(cells)), centre.getX(), centre.getY());
        }
    }

    private Rule visibleRule() {
        Board board = playback.get().board();
        return board.automaton().baseRule().orElseThrow().against(board.isBackgroundAlive());
    }

    /** Counts live neighbours as the rule does. It may look at fewer than eight cells, as on hexagons. */
    private ToIntFunction<MooreNeighbourhood> neighbourCounter() {
        Optional<NeighbourCounts> counts =
                NeighbourCounts.of(playback.get().board().automaton());
        return counts.isPresent() ? counts.get()::liveAmong : MooreNeighbourhood::liveNeighbours;
    }

    private void showReason() {
        Board board = playback.get().board();
        Optional<Point> pointed = cursor.get()
                .cell()
                .filter(cell -> isExplaining() && board.edges().box().contains(cell));
        Optional<Box> block = pointed.map(cell -> Box.around(cell, 1));
        int most = pointed.flatMap(cell -> NeighbourCounts.of(board.automaton()))
                .map(NeighbourCounts::size)
                .orElse(8);
        geometry.frame(neighbourhood, most == 8 ? block : pointed.map(cell -> Box.spanning(cell, cell)));
        reason.setVisible(false);
        pointed.map(cell -> MooreNeighbourhood.of(board, cell))
                .ifPresent(cells -> geometry.caption(
                        reason,
                        explain(neighbourCounter().applyAsInt(cells), Cell.prognosis(visibleRule(), cells)),
                        block.orElseThrow()));
    }

    private static String explain(int neighbours, Prognosis prognosis) {
        String count = Counts.of(neighbours, "live neighbour") + ": ";
        return count
                + switch (prognosis) {
                    case LONELY -> "dies, lonely";
                    case SURVIVES -> "lives on";
                    case OVERCROWDED -> "dies, overcrowded";
                    case BORN -> "a cell is born";
                    case BARREN -> "stays empty";
                };
    }
}
