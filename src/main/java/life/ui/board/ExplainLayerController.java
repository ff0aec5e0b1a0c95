package life.ui.board;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import life.core.Board;
import life.core.Box;
import life.core.Cell;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.Prognosis;
import life.render.Palette;
import life.render.Viewport;
import life.ui.service.Observables;
import life.ui.workspace.Models;

/** "Why did that happen?": marks the cells about to be born or to die, and explains the one under the pointer. */
public final class ExplainLayerController {

    private static final double SMALLEST_CELL = 6;

    private final Models models;
    private final LayerGeometry geometry;

    @FXML
    private Canvas marks;

    @FXML
    private Rectangle neighbourhood;

    @FXML
    private Label reason;

    @FXML
    private Label legend;

    public ExplainLayerController(Models models) {
        this.models = models;
        this.geometry = new LayerGeometry(models.view());
    }

    @FXML
    void initialize() {
        legend.visibleProperty().bind(models.preferences().explain());
        Observables.onAnyChange(
                () -> {
                    showMarks();
                    showReason();
                },
                models.preferences().explain(),
                models.preferences().dark(),
                models.playback().runningProperty(),
                models.playback().snapshotProperty(),
                models.view().viewportProperty());
        Observables.onAnyChange(this::showReason, models.drawTool().cursorProperty());
    }

    private boolean isExplaining() {
        return models.preferences().explain().get()
                && !models.playback().isRunning()
                && geometry.cellSize() >= SMALLEST_CELL;
    }

    private void showMarks() {
        marks.setVisible(isExplaining());
        if (!isExplaining()) {
            legend.setGraphic(null);
            legend.setText(
                    models.playback().isRunning()
                            ? "Pause to see why cells live and die"
                            : "Zoom in to see why cells live and die");
            return;
        }
        legend.setText("about to be born      ✕  about to die");
        legend.setGraphic(
                new Circle(4, BoardCanvas.colour(models.preferences().palette().young())));
        Viewport viewport = models.view().viewport();
        marks.setWidth(viewport.width() / models.view().scale());
        marks.setHeight(viewport.height() / models.view().scale());
        marks.getGraphicsContext2D().clearRect(0, 0, marks.getWidth(), marks.getHeight());
        viewport.visibleCells()
                .intersection(models.playback().board().edges().box())
                .ifPresent(this::mark);
    }

    private void mark(Box cells) {
        Board board = models.playback().board();
        Palette palette = models.preferences().palette();
        GraphicsContext graphics = marks.getGraphicsContext2D();
        double radius = geometry.cellSize() / 4;
        graphics.setFill(BoardCanvas.colour(palette.young()));
        graphics.setStroke(BoardCanvas.colour(palette.dead()));
        graphics.setLineWidth(Math.max(1, radius / 2));
        var rule = board.rule().against(board.isBackgroundAlive());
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
        Board board = models.playback().board();
        Optional<Point> pointed = models.drawTool()
                .cursorProperty()
                .get()
                .filter(cell -> isExplaining() && board.edges().box().contains(cell));
        Optional<Box> block = pointed.map(cell -> new Box(cell.x() - 1, cell.y() - 1, 3, 3));
        geometry.frame(neighbourhood, block);
        reason.setVisible(false);
        pointed.map(cell -> MooreNeighbourhood.of(board, cell)).ifPresent(cells -> {
            Prognosis prognosis = Cell.prognosis(board.rule().against(board.isBackgroundAlive()), cells);
            geometry.caption(reason, explain(cells.liveNeighbours(), prognosis), block.orElseThrow());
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
                    case BARREN -> "stays barren";
                };
    }
}
