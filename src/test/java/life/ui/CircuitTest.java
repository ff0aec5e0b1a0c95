package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.library.Library;
import org.junit.jupiter.api.Test;

class CircuitTest extends WindowDriver {

    private static final Board SIGNAL = GLIDER.translated(-14, -12).withEdges(WALLS);

    @Test
    void aPastedEaterSnapsSlidesAndTurnsAndLeavesItsOwnGliderOut() {
        show(SIGNAL);
        paste("Eater 1 with glider");
        click(cell(2, 1));
        awaitText("#outcome", "The glider is eaten");
        Board first = piece();
        keys(KeyCode.PAGE_DOWN);
        await("the slide", () -> floating().equals(first.translated(1, 1)));
        keys(KeyCode.V);
        await("the other way", () -> !floating().equals(first.translated(1, 1)));
        awaitText("#outcome", "The glider is eaten");
        Board eater = piece();
        keys(KeyCode.ENTER);
        assertThat(eater.population()).isEqualTo(7);
        assertThat(board()).isEqualTo(SIGNAL.union(eater));
    }

    @Test
    void aHeldKeyAndTheArrowsMoveAPartFreely() {
        show(SIGNAL);
        paste("Eater 1 with glider");
        click(cell(2, 1));
        awaitText("#outcome", "The glider is eaten");
        Board snapped = piece();
        Point inside = snapped.bounds().orElseThrow().centre();
        shortcut(KeyCode.RIGHT);
        assertThat(piece()).isEqualTo(snapped.translated(1, 0));
        press(KeyCode.SHORTCUT);
        dragThrough(cell(inside.x(), inside.y()), cell(inside.x() + 2, inside.y()));
        release(KeyCode.SHORTCUT);
        assertThat(piece()).isEqualTo(snapped.translated(3, 0));
    }

    @Test
    void aGliderIsComparedWithTheMarkedOne() {
        Board later = GLIDER.next().next().next().translated(10, 7);
        show(GLIDER.union(later).withEdges(WALLS));
        jumpTo(cell(1, 2));
        awaitText("#objectName", "Glider · south-east · lane −1 · timing −9");
        keys(KeyCode.K);
        jumpTo(cell(12, 10));
        awaitText(
                "#objectName",
                "Glider · south-east · lane −4 · timing −46\n3 lanes to the marked one's left · 37 generations ahead");
    }

    @Test
    void aPieceStepsByTheStepSizeAndStaysIfItHasNoKnownPast() {
        Board rPentomino = Board.fromPicture(".OO\nOO.\n.O.").translated(10, 0);
        show(GLIDER.union(rPentomino).withEdges(WALLS));
        onFx(() -> document().playback().stepSizeProperty().set(8));
        select(new Box(0, 0, 3, 3));
        keys(KeyCode.SHIFT, KeyCode.N);
        keys(KeyCode.ENTER);
        select(new Box(10, 0, 3, 3));
        keys(KeyCode.SHIFT, KeyCode.N);
        assertThat(notices()).contains("Not stepped back");
        assertThat(board().hasSameCells(GLIDER.translated(-2, -2).union(rPentomino)))
                .isTrue();
        assertThat(selection()).contains(new Box(10, 0, 3, 3));
    }

    private void paste(String name) {
        onFx(() -> document()
                .editing()
                .pasteTool()
                .startPaste(Library.find(name).orElseThrow().pattern().board()));
    }

    private Board piece() {
        return fromFx(this::floating);
    }

    private Board floating() {
        return document().editing().pasteTool().placedPiece().orElseThrow().pieceCells();
    }
}
