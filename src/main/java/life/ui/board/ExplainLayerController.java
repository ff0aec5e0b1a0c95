package life.ui.board;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import life.core.Board;
import life.core.Box;
import life.core.Cell;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.Prognosis;
import life.core.Rule;
import life.library.rules.NeighbourCounts;
import life.render.Palette;
import life.render.Viewport;
import life.ui.edit.BoardCursor;
import life.ui.edit.Trails;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Observables;
import life.ui.service.Preferences;
import life.ui.workspace.Active;

/** "Next births and deaths": marks the cells about to be born or to die, and explains the one under the pointer. */
public final class ExplainLayerController {

    private static final double SMALLEST_CELL = 6;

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
        Observables.onAnyChange(
                () -> {
                    showMarks();
                    showReason();
                },
                preferences.explain(),
                preferences.dark(),
                playback.observe(Playback::runningProperty),
                playback.observe(Playback::snapshotProperty),
                view.observe(ViewportModel::viewportProperty));
        Observables.onAnyChange(this::showReason, cursor.observe(BoardCursor::cellProperty));
    }

    private boolean isExplaining() {
        return preferences.explain().get()
                && hasTwoStates()
                && !playback.get().isRunning()
                && geometry.cellSize() >= SMALLEST_CELL;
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
        return (playback.get().isRunning() ? "Pause" : "Zoom in") + " to see why cells live and die";
    }

    private void showMarks() {
        marks.setVisible(isExplaining());
        if (!isExplaining()) {
            legend.setGraphic(null);
            legend.setText(obstacle());
            return;
        }
        legend.setText("about to be born      ✕  about to die");
        legend.setGraphic(new Circle(4, BoardCanvas.colour(preferences.palette().young())));
        Viewport viewport = view.get().viewport();
        marks.setWidth(viewport.width() / view.get().scale());
        marks.setHeight(viewport.height() / view.get().scale());
        marks.getGraphicsContext2D().clearRect(0, 0, marks.getWidth(), marks.getHeight());
        viewport.visibleCells().intersection(playback.get().grid()).ifPresent(this::mark);
    }

    private void mark(Box cells) {
        Board board = playback.get().board();
        Palette palette = preferences.palette();
        GraphicsContext graphics = marks.getGraphicsContext2D();
        double radius = geometry.cellSize() / 4;
        graphics.setFill(BoardCanvas.colour(palette.young()));
        graphics.setStroke(BoardCanvas.colour(palette.dead()));
        graphics.setLineWidth(Math.max(1, radius / 2));
        Rule rule = board.rule().against(board.isBackgroundAlive());
        for (long y = cells.y(); y <= cells.bottom(); y++) {
            for (long x = cells.x(); x <= cells.right(); x++) {
                Point cell = new Point(x, y);
                Point2D centre = geometry.centreOf(cell).subtract(0.5, 0.5);
                double left = centre.getX() - radius;
                double top = centre.getY() - radius;
                switch (Cell.prognosis(rule, MooreNeighbourhood.of(board, cell))) {
                    case BORN -> graphics.fillOval(left, top, 2 * radius, 2 * radius);
                    case LONELY, OVERCROWDED -> {
                        graphics.strokeLine(left, top, left + 2 * radius, top + 2 * radius);
                        graphics.strokeLine(left, top + 2 * radius, left + 2 * radius, top);
                    }
                    case SURVIVES, BARREN -> {}
                }
            }
        }
    }

    private void showReason() {
        Board board = playback.get().board();
        Optional<Point> pointed = cursor.get()
                .cell()
                .filter(cell -> isExplaining() && board.edges().box().contains(cell));
        Optional<Box> block = pointed.map(cell -> new Box(cell.x() - 1, cell.y() - 1, 3, 3));
        int most = pointed.flatMap(cell -> NeighbourCounts.of(board.automaton()))
                .map(NeighbourCounts::size)
                .orElse(8);
        geometry.frame(neighbourhood, most == 8 ? block : pointed.map(cell -> Box.spanning(cell, cell)));
        reason.setVisible(false);
        pointed.map(cell -> MooreNeighbourhood.of(board, cell)).ifPresent(cells -> {
            Prognosis prognosis = Cell.prognosis(board.rule().against(board.isBackgroundAlive()), cells);
            int live = NeighbourCounts.of(board.automaton())
                    .map(counts -> counts.liveAmong(cells))
                    .orElse(cells.liveNeighbours());
            geometry.caption(reason, explain(live, prognosis), block.orElseThrow());
        });
    }

    private static String explain(int neighbours, Prognosis prognosis) {
        String count = neighbours + (neighbours == 1 ? " neighbour: " : " neighbours: ");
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
