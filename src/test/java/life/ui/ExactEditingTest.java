package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.GenerationsRule;
import life.core.rule.Rule;
import life.format.PatternReader;
import life.library.CellFont;
import org.junit.jupiter.api.Test;

class ExactEditingTest extends WindowDriver {
    @Test
    void textIsWrittenInTheDrawingStateAsOneUndoStep() {
        Board empty = Board.empty(WALLS).withAutomaton(new GenerationsRule(Rule.LIFE, 4));
        show(empty);
        keys(KeyCode.S);
        keys(KeyCode.A);
        assertThat(textOf("#target")).isEmpty();
        answer("Hi");
        keys(KeyCode.ENTER);

        Box written = board().bounds().orElseThrow();
        assertThat(board()).isEqualTo(empty.withState(CellFont.write("Hi").translated(written.x(), written.y()), 2));
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(empty);
    }

    @Test
    void aTypedSelectionIsMovedByATypedDistance() {
        Board start = GLIDER.pasted(BLOCK, -5, 0);
        show(start);
        keys(KeyCode.P);
        answer("-1, -1, 2048, 2048");
        keys(KeyCode.M);
        answer("2,048, 0");
        keys(KeyCode.ENTER);

        assertThat(board()).isEqualTo(GLIDER.translated(2048, 0).pasted(BLOCK, -5, 0));
        assertThat(selection()).contains(new Box(2047, -1, 2048, 2048));
        keys(KeyCode.SHIFT, KeyCode.P);
        assertThat(selection()).contains(new Box(2048, 0, 3, 3));
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(start);
    }

    @Test
    void textIsCopiedAndMadeATorusUnderARuleThatFillsEmptySpace() throws IOException {
        Board empty = new PatternReader().parse("""
                x = 0, y = 0, rule = Flood:T30,20
                !
                @RULE Flood
                @TABLE
                n_states:2
                neighborhood:vonNeumann
                symmetries:none
                0,0,0,0,0,1
                """).pattern().board();
        show(empty);
        keys(KeyCode.A);
        answer("Hello");
        keys(KeyCode.ENTER);
        shortcut(KeyCode.X);
        assertThat(board()).isEqualTo(empty);
        shortcut(KeyCode.V);
        keys(KeyCode.ENTER);
        command("make a torus");

        Board text = CellFont.write("Hello");
        assertThat(board()).isEqualTo(empty.withEdges(Edges.wrap(21, 7)).pasted(text, -10, -3));
    }

    @Test
    void aRefusedTorusKeepsTheSelection() {
        show(GLIDER);
        keys(KeyCode.P);
        answer("0, 0, 1e12, 3");
        command("make a torus");

        assertThat(notices()).contains("32,768");
        assertThat(selection()).contains(new Box(0, 0, 1_000_000_000_000L, 3));
    }

    @Test
    void coordinatesOffTheBoardAreRefused() {
        show(GLIDER.withEdges(WALLS));
        shortcut(KeyCode.A);
        keys(KeyCode.M);
        answer("18, 0");

        assertThat(textOf("#advice")).contains("off the board", "-20 to 19");
        assertThat(selection()).contains(new Box(0, 0, 3, 3));
    }

    @Test
    void goToCellPutsTheCursorThere() {
        show(GLIDER);
        keys(KeyCode.G);
        answer("1e12, -7");
        keys(KeyCode.SHIFT, KeyCode.SPACE);

        Point far = new Point(1_000_000_000_000L, -7);
        assertThat(board()).isEqualTo(GLIDER.with(far, true));
        assertThat(fromFx(() -> document().view().centre())).isEqualTo(far);
    }

    @Test
    void anEdgeOrACornerIsDraggedToResize() {
        show(GLIDER);
        select(new Box(0, 0, 3, 3));
        dragThrough(cell(2, 1).midpoint(cell(3, 1)).add(-1, 0), cell(6, 5));
        assertThat(selection()).contains(new Box(0, 0, 7, 3));

        dragThrough(cell(0, 0).midpoint(cell(-1, -1)).add(1, 1), cell(-2, 1));
        assertThat(selection()).contains(new Box(-2, 1, 9, 2));
        assertThat(board()).isEqualTo(GLIDER);
    }

    @Test
    void tileInvertAndTorusAreOneUndoStepEach() {
        show(BLOCK);
        select(new Box(0, 0, 3, 3));
        command("tile the");
        answer("2 x 1");
        Board tiled = BLOCK.pasted(BLOCK, 3, 0);
        assertThat(board()).isEqualTo(tiled);
        keys(KeyCode.I);
        Board inverted = Board.fromPicture("..O..O\n..O..O\nOOOOOO");
        assertThat(board()).isEqualTo(inverted);
        command("make a torus");
        assertThat(board()).isEqualTo(inverted.translated(-3, -1).withEdges(Edges.wrap(6, 3)));

        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(inverted);
        assertThat(selection()).contains(new Box(0, 0, 6, 3));
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(tiled);
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(BLOCK);
        assertThat(selection()).contains(new Box(0, 0, 3, 3));
    }

    @Test
    void playingInWholeStepsShowsOnlyTheirMultiples() {
        show(GLIDER);
        assertThat(textOf("#rate")).isEqualTo("10 a second");
        command("step size");
        answer("30");
        command("whole steps");
        assertThat(textOf("#rate")).isEqualTo("300 a second");
        List<Long> shown = new CopyOnWriteArrayList<>();
        onFx(() -> document().playback().snapshotProperty().subscribe(now -> shown.add(now.generation())));
        keys(KeyCode.ENTER);
        await("five steps", () -> document().playback().snapshot().generation() >= 150);
        keys(KeyCode.ENTER);

        assertThat(shown).allMatch(generation -> generation % 30 == 0);
    }
}
