package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import org.junit.jupiter.api.Test;

class DrawingTest extends WindowDriver {

    private static final Board EMPTY = Board.empty(WALLS);

    @Test
    void aClickTogglesTheCellUnderItAtAnyZoom() {
        show(EMPTY);
        for (String zoom : new String[] {"", "]]", "[[[[[[", "[[["}) {
            typeText(zoom);
            click(cell(-3, 4));
            assertThat(board().occupiedCells()).containsExactly(new Point(-3, 4));
            click(cell(-3, 4));
            assertThat(board()).isEqualTo(EMPTY);
        }
    }

    @Test
    void theCornersCanBeDrawnOn() {
        show(EMPTY);
        click(cell(-20, -15));
        click(cell(19, 14));
        assertThat(board().bounds()).contains(WALLS.box());
    }

    @Test
    void aFastDragLeavesNoGapsAndDraggingBackDoesNotErase() {
        show(EMPTY);
        dragThrough(cell(-10, 2), cell(9, 2), cell(0, 2));
        assertThat(board()).isEqualTo(EMPTY.filled(new Box(-10, 2, 20, 1)));
        dragThrough(cell(-10, 2), cell(7, 2));
        assertThat(board().population()).isEqualTo(2);
        shortcut(KeyCode.Z);
        assertThat(board().population()).isEqualTo(20);
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(EMPTY);
        shortcut(KeyCode.Y);
        assertThat(board().population()).isEqualTo(20);
    }

    @Test
    void aPlayingGameIsSuspendedDuringAStroke() {
        show(BLOCK.translated(8, 8).withEdges(WALLS));
        keys(KeyCode.ENTER);
        jumpTo(cell(0, 0));
        press(MouseButton.PRIMARY);
        long held = generation();
        jumpTo(cell(2, 0));
        await("the stroke", () -> document().playback().board().population().intValue() == 7);
        assertThat(generation()).isEqualTo(held);
        release(MouseButton.PRIMARY);
        await("the blinker to turn", () -> document().playback().board().isAlive(new Point(1, -1)));
    }

    @Test
    void cellsCanBeDrawnAndSelectedWithTheKeysAlone() {
        show(Board.empty(Edges.INFINITE));
        jumpTo(cell(0, 0));
        keys(KeyCode.SHIFT, KeyCode.RIGHT);
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(selection()).contains(new Box(1, 0, 1, 2));
        shortcut(KeyCode.UP);
        keys(KeyCode.ENTER);
        assertThat(board().occupiedCells()).containsExactly(new Point(1, -1));
    }

    @Test
    void aRectangleIsDrawnAndFilledButTheEndlessOutsideIsRefused() {
        show(Board.empty(Edges.INFINITE));
        keys(KeyCode.R);
        dragThrough(cell(-3, -2), cell(9, 9), cell(3, 2));
        assertThat(board().population()).isEqualTo(20);
        keys(KeyCode.B);
        click(cell(9, 0));
        assertThat(notices()).contains("not enclosed");
        click(cell(0, 0));
        assertThat(board()).isEqualTo(Board.empty(Edges.INFINITE).filled(new Box(-3, -2, 7, 5)));
    }

    @Test
    void aLineIsDrawnWithTheKeysAndEscapeAbandonsOne() {
        show(EMPTY);
        jumpTo(cell(0, 0));
        keys(KeyCode.L);
        for (KeyCode[] ending : new KeyCode[][] {{KeyCode.ESCAPE}, {KeyCode.SHIFT, KeyCode.SPACE}}) {
            keys(KeyCode.SHIFT, KeyCode.SPACE);
            keys(KeyCode.SHIFT, KeyCode.RIGHT);
            keys(KeyCode.SHIFT, KeyCode.RIGHT);
            keys(ending);
        }
        assertThat(board()).isEqualTo(EMPTY.filled(new Box(2, 0, 3, 1)));
    }

    @Test
    void theSelectAndMoveToolsDrawNothing() {
        show(EMPTY);
        keys(KeyCode.F4);
        dragThrough(cell(0, 0), cell(3, 2));
        assertThat(selection()).contains(new Box(0, 0, 4, 3));
        keys(KeyCode.F5);
        Point2D grip = cell(-9, 5);
        Point2D target = cell(-4, 8);
        dragThrough(grip, target);
        assertThat(cell(-9, 5)).isEqualTo(target);
        assertThat(board()).isEqualTo(EMPTY);
    }
}
