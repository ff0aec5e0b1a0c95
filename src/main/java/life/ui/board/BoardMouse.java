package life.ui.board;

import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import life.core.Box;
import life.core.Point;
import life.io.OperatingSystem;
import life.ui.common.Active;
import life.ui.edit.BoardCursor;
import life.ui.edit.DrawTool;
import life.ui.edit.Editing;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.edit.Snapper;
import life.ui.edit.Tool;
import life.ui.label.LabelEditor;
import life.ui.play.ViewportModel;

/** The mouse on the board. The button, Shift, the starting cell and the tool decide what a drag does. */
final class BoardMouse {

    /** A pinch by this factor is one step of zoom. */
    private static final double PINCH_STEP = 1.4;

    /** A right click may move this many pixels and still open the menu. */
    private static final double CLICK_TOLERANCE = 4;

    private enum Gesture {
        NONE,
        PANNING,
        DRAWING,
        SELECTING,
        RESIZING,
        MOVING_LABEL,
        /** The button went down in the selection. A drag lifts it. */
        LIFTING,
        MOVING
    }

    private final Active<ViewportModel> view;
    private final Active<BoardCursor> cursor;
    private final Active<DrawTool> drawTool;
    private final Active<Selection> selection;
    private final Active<PasteTool> pasteTool;
    private final Active<LabelEditor> labels;
    private final Active<Snapper> snapper;
    private final ScrollClassifier scrolling = new ScrollClassifier(OperatingSystem.current());
    private final BoardMenu menu;
    private Gesture gesture = Gesture.NONE;
    private MouseButton button = MouseButton.NONE;
    private Point start = new Point(0, 0);
    private Point lastCell = start;
    private Point2D pressedAt = Point2D.ZERO;
    private Point2D pointer = Point2D.ZERO;
    private Optional<Point> pointed = Optional.empty();
    private Optional<SelectionEdges> heldEdges = Optional.empty();
    private int heldLabel;

    /** Identifies the drag, so that all its moves of a label are undone together. */
    private Object drag = new Object();

    private boolean hasMoved;
    private double zoomSteps;

    BoardMouse(Active<ViewportModel> view, Active<Editing> editing, Active<LabelEditor> labels, BoardMenu menu) {
        this.labels = labels;
        this.menu = menu;
        this.view = view;
        this.cursor = editing.map(Editing::cursor);
        this.drawTool = editing.map(Editing::drawTool);
        this.selection = editing.map(Editing::selection);
        this.pasteTool = editing.map(Editing::pasteTool);
        this.snapper = editing.map(Editing::snapper);
    }

    void listenTo(Node board) {
        board.setOnMousePressed(event -> {
            if (board.equals(event.getTarget())) {
                board.requestFocus();
                press(event);
            }
        });
        board.setOnMouseDragged(this::drag);
        board.setOnMouseReleased(event -> release(event, board));
        // While the menu is open, the cursor stays on the cell that its commands act on.
        board.setOnMouseMoved(event -> {
            if (!menu.isShowing()) {
                board.setCursor(pointerShape(point(event)));
            }
        });
        board.setOnMouseExited(event -> {
            if (!menu.isShowing()) {
                cursor.get().cellProperty().set(Optional.empty());
            }
        });
        board.setOnContextMenuRequested(event -> {
            if (event.isKeyboardTrigger()) {
                menu.show(board, event.getScreenX(), event.getScreenY());
            }
        });
        board.setOnScrollStarted(event -> scrolling.setInGesture(true));
        board.setOnScrollFinished(event -> scrolling.setInGesture(false));
        board.setOnScroll(this::scroll);
        board.setOnZoom(this::pinch);
        view.onSwitch(() -> gesture = Gesture.NONE);
        view.observe(ViewportModel::viewportProperty).subscribe((before, after) -> {
            // Keep the cursor under the mouse when the view moves, unless the keys have moved the cursor.
            if (pointed.isPresent() && pointed.equals(cursor.get().cell())) {
                pointAt(pointer);
            }
        });
    }

    private void press(MouseEvent event) {
        if (gesture != Gesture.NONE && event.getButton() != button) {
            return;
        }
        button = event.getButton();
        start = point(event);
        lastCell = start;
        pressedAt = pointer;
        hasMoved = false;
        gesture = button == MouseButton.PRIMARY ? beginWithLeftButton(event.isShiftDown()) : Gesture.PANNING;
    }

    private Gesture beginWithLeftButton(boolean shift) {
        Tool tool = drawTool.get().tool();
        if (pasteTool.get().isFloating() && !pasteTool.get().isPlaced()) {
            pasteTool.get().place();
            snapper.get().dragBy(0, 0);
            return pasteTool.get().isPlaced() ? Gesture.MOVING : Gesture.NONE;
        }
        if (shift) {
            return Gesture.SELECTING;
        }
        if (labelAtPointer().isPresent()) {
            heldLabel = labelAtPointer().orElseThrow();
            drag = new Object();
            return Gesture.MOVING_LABEL;
        }
        heldEdges = edgesAtPointer();
        if (heldEdges.isPresent()) {
            return Gesture.RESIZING;
        }
        if (isSelected(start)) {
            return pasteTool.get().isFloating() ? Gesture.MOVING : Gesture.LIFTING;
        }
        if (!tool.draws()) {
            return tool == Tool.SELECT ? Gesture.SELECTING : Gesture.PANNING;
        }
        if (selection.get().area().isPresent()) {
            selection.get().clear();
            return Gesture.NONE;
        }
        drawTool.get().startStroke(start);
        return Gesture.DRAWING;
    }

    private void drag(MouseEvent event) {
        if (gesture == Gesture.PANNING) {
            view.get().pan(event.getX() - pointer.getX(), event.getY() - pointer.getY());
        }
        Point cell = point(event);
        hasMoved |= gesture == Gesture.PANNING ? pointer.distance(pressedAt) > CLICK_TOLERANCE : !cell.equals(start);
        if (hasMoved && !cell.equals(lastCell)) {
            dragTo(cell);
            lastCell = cell;
        }
    }

    private void dragTo(Point cell) {
        if (gesture == Gesture.DRAWING) {
            drawTool.get().drawTo(cell);
        } else if (gesture == Gesture.SELECTING) {
            selection.get().select(Box.spanning(start, cell));
        } else if (gesture == Gesture.MOVING_LABEL) {
            labels.get().move(heldLabel, cell.x() - lastCell.x(), cell.y() - lastCell.y(), drag);
        } else if (gesture == Gesture.RESIZING) {
            selection.get().select(heldEdges.orElseThrow().movedBy(cell.x() - start.x(), cell.y() - start.y()));
        } else if (gesture == Gesture.LIFTING
                || (gesture == Gesture.MOVING && pasteTool.get().isFloating())) {
            gesture = Gesture.MOVING;
            snapper.get().dragBy(cell.x() - lastCell.x(), cell.y() - lastCell.y());
        }
    }

    private void release(MouseEvent event, Node board) {
        if (event.getButton() != button) {
            return;
        }
        if (gesture == Gesture.DRAWING) {
            drawTool.get().endStroke();
        } else if (!hasMoved) {
            click(event, board);
        }
        gesture = Gesture.NONE;
    }

    /** A press and release that moved nothing. */
    private void click(MouseEvent event, Node board) {
        if (gesture == Gesture.SELECTING) {
            selection.get().selectObjectAt(start);
        } else if (gesture == Gesture.RESIZING && !isSelected(start)) {
            selection.get().clear();
        } else if (Set.of(Gesture.LIFTING, Gesture.RESIZING, Gesture.MOVING_LABEL)
                        .contains(gesture)
                && drawTool.get().tool().draws()) {
            drawTool.get().startStroke(start);
            drawTool.get().endStroke();
        } else if (gesture == Gesture.PANNING && button == MouseButton.PRIMARY) {
            selection.get().clear();
        } else if (gesture == Gesture.PANNING && button == MouseButton.SECONDARY) {
            menu.show(board, event.getScreenX(), event.getScreenY());
        }
    }

    /** While a piece floats, the mouse is for the piece. */
    private Optional<Integer> labelAtPointer() {
        return labels.get()
                .pointedProperty()
                .get()
                .filter(index -> !pasteTool.get().isFloating());
    }

    /** A floating piece cannot be resized. */
    private Optional<SelectionEdges> edgesAtPointer() {
        return selection
                .get()
                .area()
                .filter(area -> !pasteTool.get().isFloating())
                .flatMap(area -> SelectionEdges.at(pointer, area, view.get()));
    }

    private Cursor pointerShape(Point cell) {
        return edgesAtPointer().map(SelectionEdges::pointerShape).orElseGet(() -> toolShape(cell));
    }

    private Cursor toolShape(Point cell) {
        return isSelected(cell) || labelAtPointer().isPresent()
                ? Cursor.MOVE
                : switch (drawTool.get().tool()) {
                    case DRAW -> Cursor.DEFAULT;
                    case MOVE -> Cursor.OPEN_HAND;
                    case SELECT, LINE, RECTANGLE, FILL -> Cursor.CROSSHAIR;
                };
    }

    private void scroll(ScrollEvent event) {
        if (scrolling.pans(event, System.nanoTime())) {
            view.get().pan(event.getDeltaX(), event.getDeltaY());
        } else {
            zoom(ScrollClassifier.notches(event), event.getX(), event.getY());
        }
    }

    private void pinch(ZoomEvent event) {
        if (event.getZoomFactor() > 0) {
            zoom(Math.log(event.getZoomFactor()) / Math.log(PINCH_STEP), event.getX(), event.getY());
        }
    }

    private void zoom(double steps, double x, double y) {
        zoomSteps += steps;
        int whole = (int) zoomSteps;
        zoomSteps -= whole;
        view.get().zoom(whole, x, y);
    }

    /** Moves the cursor to the cell under the mouse, and returns that cell. */
    private Point point(MouseEvent event) {
        snapper.get().setOff(event.isShortcutDown());
        return pointAt(new Point2D(event.getX(), event.getY()));
    }

    private Point pointAt(Point2D place) {
        Point cell = view.get().cellAt(place.getX(), place.getY());
        pointer = place;
        pointed = Optional.of(cell);
        cursor.get().cellProperty().set(pointed);
        return cell;
    }

    private boolean isSelected(Point cell) {
        return selection.get().area().filter(area -> area.contains(cell)).isPresent();
    }
}
