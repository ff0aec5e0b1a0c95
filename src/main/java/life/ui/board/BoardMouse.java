package life.ui.board;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import life.core.Box;
import life.core.Point;
import life.ui.command.OperatingSystem;
import life.ui.workspace.Models;

/** What the mouse does on the board. There are no modes: the button, Shift and the place decide what a drag is. */
final class BoardMouse {

    /** A pinch by this factor is one step of zoom. */
    private static final double PINCH_STEP = 1.4;

    private enum Gesture {
        NONE,
        PANNING,
        DRAWING,
        SELECTING,
        MOVING
    }

    private final Models models;
    private final ScrollClassifier scrolling = new ScrollClassifier(OperatingSystem.current());
    private Gesture gesture = Gesture.NONE;
    private MouseButton button = MouseButton.NONE;
    private Point start = new Point(0, 0);
    private Point2D pointer = Point2D.ZERO;
    private Optional<Point> pointed = Optional.empty();
    private boolean leftStart;
    private double zoomSteps;

    BoardMouse(Models models) {
        this.models = models;
    }

    void listenTo(Node board) {
        board.setOnMousePressed(event -> {
            board.requestFocus();
            press(event);
        });
        board.setOnMouseDragged(this::drag);
        board.setOnMouseReleased(this::release);
        board.setOnMouseMoved(event -> board.setCursor(isSelected(point(event)) ? Cursor.MOVE : Cursor.DEFAULT));
        board.setOnMouseExited(event -> models.drawTool().cursorProperty().set(Optional.empty()));
        board.setOnScrollStarted(event -> scrolling.setInGesture(true));
        board.setOnScrollFinished(event -> scrolling.setInGesture(false));
        board.setOnScroll(this::scroll);
        board.setOnZoom(this::pinch);
        models.view().viewportProperty().subscribe((before, after) -> {
            // The board has moved under the pointer, unless the keys have taken the cursor elsewhere.
            if (pointed.isPresent()
                    && pointed.equals(models.drawTool().cursorProperty().get())) {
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

        leftStart = false;
        gesture = button == MouseButton.PRIMARY ? beginWithLeftButton(event.isShiftDown()) : Gesture.PANNING;
    }

    private Gesture beginWithLeftButton(boolean shift) {
        if (models.pasteTool().isFloating()) {
            models.pasteTool().drop();
            return Gesture.NONE;
        }
        if (shift) {
            return Gesture.SELECTING;
        }
        if (isSelected(start)) {
            return Gesture.MOVING;
        }
        if (models.selection().area().isPresent()) {
            models.selection().clear();
            return Gesture.NONE;
        }
        models.drawTool().down(start);
        return Gesture.DRAWING;
    }

    private void drag(MouseEvent event) {
        if (gesture == Gesture.PANNING) {
            models.view().pan(event.getX() - pointer.getX(), event.getY() - pointer.getY());
        }
        Point cell = point(event);
        boolean leaving = !leftStart && !cell.equals(start);
        leftStart |= leaving;
        if (gesture == Gesture.DRAWING && leftStart) {
            models.drawTool().drawTo(cell);
        } else if (gesture == Gesture.SELECTING && leftStart) {
            models.selection().select(Box.spanning(start, cell));
        } else if (gesture == Gesture.MOVING && leaving) {
            models.pasteTool().startMove(start);
        }
    }

    private void release(MouseEvent event) {
        if (event.getButton() != button) {
            return;
        }
        if (gesture == Gesture.DRAWING) {
            models.drawTool().up();
        } else if (gesture == Gesture.SELECTING && !leftStart) {
            models.hoverInspector().selectObjectAt(start);
        } else if (gesture == Gesture.MOVING && leftStart) {
            models.pasteTool().drop();
        } else if (gesture == Gesture.MOVING) {
            models.drawTool().toggle(start);
        }
        gesture = Gesture.NONE;
    }

    private void scroll(ScrollEvent event) {
        if (scrolling.pans(event, System.nanoTime())) {
            models.view().pan(event.getDeltaX(), event.getDeltaY());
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
        models.view().zoom(whole, x, y);
    }

    /** The cell under the pointer, which becomes the cursor. */
    private Point point(MouseEvent event) {
        return pointAt(new Point2D(event.getX(), event.getY()));
    }

    private Point pointAt(Point2D place) {
        Point cell = models.view().cellAt(place.getX(), place.getY());
        pointer = place;
        pointed = Optional.of(cell);
        models.drawTool().cursorProperty().set(pointed);
        return cell;
    }

    private boolean isSelected(Point cell) {
        return models.selection().area().filter(area -> area.contains(cell)).isPresent();
    }
}
