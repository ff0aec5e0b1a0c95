package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.format.PatternLabel;
import org.junit.jupiter.api.Test;

class ForumPostTest extends WindowDriver {
    private static final String POST =
            "Glider[code]bo$2bo$3o![/code]Broken[code]x = 1, y = 1\nC![/code]Block[code]2o$2o![/code]";

    @Test
    void aFileOffersItsPatternsOneAfterAnother() throws IOException {
        relaunchWith(Files.writeString(folder.resolve("post.txt"), POST).toString());
        assertThat(board()).isEqualTo(GLIDER);
        assertThat(notices()).isEqualTo("Pattern 1 of 3: Glider");

        click("Next");
        assertThat(notices()).contains("Pattern 2 of 3: line 2");
        click("Next");
        assertThat(board()).isEqualTo(BLOCK);
        assertThat(notices()).isEqualTo("Pattern 3 of 3: Block");
    }

    @Test
    void aPasteOffersTheNextPatternAndATabForEach() {
        show(Board.empty(WALLS));
        putOnClipboard(DataFormat.PLAIN_TEXT, "xq4_153\nxs4_33");
        shortcut(KeyCode.V);
        click("Next");
        assertThat(textOf("#measures")).contains("2\u00a0×\u00a02");

        click("Open All");
        assertThat(fromFx(() -> mainWindow.workspace().documents().stream()
                        .map(tab -> tab.playback().board().populationAsLong())
                        .toList()))
                .endsWith(5L, 4L);
    }

    @Test
    void aCopyIsPastedWithItsMargins() {
        show(BLOCK.withEdges(WALLS));
        select(new Box(-3, -1, 6, 5));
        shortcut(KeyCode.X);
        shortcut(KeyCode.V);
        keys(KeyCode.ENTER);

        Box area = selection().orElseThrow();
        assertThat(area).isEqualTo(new Box(area.x(), area.y(), 6, 5));
        assertThat(board().bounds()).contains(new Box(area.x() + 3, area.y() + 1, 2, 2));
    }

    @Test
    void aPastedPictureBecomesCells() {
        show(Board.empty(WALLS));
        WritableImage picture = new WritableImage(4, 4);
        BLOCK.forEachCell((x, y) -> picture.getPixelWriter().setArgb((int) x, (int) y, 0xFF000000));
        putOnClipboard(DataFormat.IMAGE, picture);
        shortcut(KeyCode.V);
        keys(KeyCode.ENTER);

        assertThat(board().bounds()).isEqualTo(selection());
        assertThat(board().population()).isEqualTo(4);
    }

    @Test
    void aLabelIsAddedDraggedAndRemovedWithAnUndoStepEach() {
        show(GLIDER.withEdges(WALLS));
        jumpTo(cell(-5, 4));
        keys(KeyCode.SHIFT, KeyCode.L);
        answer("In \"here\"");
        assertThat(textOf("#labels > .label")).isEqualTo("In \"here\"");
        dragThrough(cell(-5, 4), cell(0, 6), cell(7, 8));
        assertThat(labelledCells()).containsExactly(new Point(7, 8));
        keys(KeyCode.SHIFT, KeyCode.BACK_SPACE);
        assertThat(labelledCells()).isEmpty();

        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(labelledCells()).containsExactly(new Point(-5, 4));
        assertThat(board()).isEqualTo(GLIDER.withEdges(WALLS));
    }

    @Test
    void aLabelIsChangedMovedAndSavedFromTheKeyboard() throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.rle"), "x = 3, y = 3\nbo$2bo$3o!\n#C [[ LABEL 1 -3 8 \"Old\" ]]");
        relaunchWith(file.toString());
        keys(KeyCode.G);
        answer("1, -3");
        keys(KeyCode.SHIFT, KeyCode.L);
        assertThat(textOf("#target")).isEqualTo("Old");
        answer("New");
        keys(KeyCode.SHIFT, KeyCode.M);
        answer("4, 5");
        shortcut(KeyCode.S);

        assertThat(Files.readString(file)).contains("#C [[ LABEL 4 5 8 \"New\" ]]");
    }

    private List<Point> labelledCells() {
        settle();
        return fromFx(() ->
                document().labels().labels().stream().map(PatternLabel::cell).toList());
    }

    private static void putOnClipboard(DataFormat format, Object content) {
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(format, content)));
    }
}
