package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Edges;
import life.core.Point;
import life.core.rule.Rule;
import life.render.Palette;
import life.ui.workspace.Document;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

/** One set of controls serves whichever document is active. */
class WorkspaceTest extends WindowDriver {

    private static final Board OTHER = BLOCK.withEdges(Edges.wrap(20, 10)).withAutomaton(Rule.parse("B36/S23"));

    @Test
    void theWindowShowsAndEditsTheActiveDocument() {
        show(GLIDER.withEdges(WALLS));
        shortcut(KeyCode.DIGIT4);
        enter("#patternName", "First");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.SPACE);
        shortcut(KeyCode.A);
        Document first = document();

        activateNew(OTHER);
        assertThat(shownTexts()).containsExactly("Life", "0", "4", "20", "Wrap", "", "HighLife  B36/S23");
        assertThat(lookup("#selectionFrame").query().isVisible()).isFalse();
        assertThat(lookup("#back").query().isDisabled()).isTrue();
        assertThat(canvasPixels()).isEqualTo(paintedPixels(OTHER, Palette.LIGHT));
        click(cell(5, 3));
        assertThat(board()).isEqualTo(OTHER.with(new Point(5, 3), true));

        onFx(() -> mainWindow.workspace().activate(first));
        assertThat(shownTexts()).containsExactly("• First – Life", "1", "5", "40", "Walls", "First", "Life  B3/S23");
        assertThat(lookup("#selectionFrame").query().isVisible()).isTrue();
        assertThat(canvasPixels()).isEqualTo(paintedPixels(GLIDER.next().withEdges(WALLS), Palette.LIGHT));
        shortcut(KeyCode.Z);
        assertThat(textOf("#patternName")).isEmpty();
    }

    @Test
    void theCensusAndTheClipboardFollowTheActiveDocument() {
        show(GLIDER.pasted(BLOCK, -9, -4));
        shortcut(KeyCode.C);
        shortcut(KeyCode.DIGIT2);
        awaitText("#summary", "2 objects at generation 0.");
        activateNew(Board.empty(WALLS));
        awaitText("#summary", "There are no live cells to count.");
        shortcut(KeyCode.V);
        click(cell(0, 0));
        click("#putDown");
        awaitText("#summary", "2 objects at generation 0.");
    }

    @Test
    void aHiddenDocumentStopsPlayingUntilItIsActiveAgain() {
        onFx(() -> mainWindow.preferences().rate().set(1000));
        Document first = document();
        activateNew(OTHER);
        await("the hidden game to be idle", () -> first.playback().gameThread().isIdle());
        long hiddenAt = first.playback().gameThread().latest().generation();
        keys(KeyCode.ENTER);
        await("the active game to play", () -> document().playback().snapshot().generation() > 50);
        assertThat(first.playback().gameThread().latest().generation()).isEqualTo(hiddenAt);

        onFx(() -> mainWindow.workspace().activate(first));
        await("the first game to play on", () -> first.playback().snapshot().generation() > hiddenAt + 50);
    }

    @Test
    void aHiddenDocumentIsNotSearchedForSettlingUntilItIsActiveAgain() {
        show(BLOCK);
        Document first = document();
        activateNew(OTHER);
        onFx(first.playback()::step);
        await("the hidden game to step", () -> first.playback().snapshot().generation() == 1);
        keys(KeyCode.SPACE);
        awaitText("#settled", "Never changes");
        awaitFrames();
        assertThat(fromFx(() -> first.inspection().settling().settledProperty().get()))
                .isEmpty();
        onFx(() -> mainWindow.workspace().activate(first));
        awaitText("#settled", "Never changes");
    }

    /** Any listener left on the preferences, or held by a control, would keep a part of the document reachable. */
    @Test
    void everyPartOfAClosedDocumentIsGarbageCollected() {
        show(GLIDER);
        for (KeyCode tab : List.of(KeyCode.DIGIT4, KeyCode.DIGIT3, KeyCode.DIGIT2)) {
            shortcut(tab);
        }
        awaitText("#summary", "1 object at generation 0.");
        click(cell(5, 5));
        shortcut(KeyCode.A);
        shortcut(KeyCode.C);
        keys(KeyCode.F6);

        Map<String, WeakReference<Object>> parts = fromFx(() -> {
            Document closed = document();
            mainWindow.workspace().activate(mainWindow.workspace().add(OTHER));
            mainWindow.workspace().close(closed);
            return weakPartsOf(closed);
        });
        for (int attempt = 0; attempt < 50 && !parts.isEmpty(); attempt++) {
            awaitFrames();
            System.gc();
            parts.values().removeIf(part -> part.refersTo(null));
        }
        assertThat(parts.keySet()).isEmpty();
    }

    private void activateNew(Board board) {
        onFx(() -> mainWindow.workspace().activate(mainWindow.workspace().add(board)));
        settle();
    }

    private List<String> shownTexts() {
        Stream<String> controls = Stream.of(
                        "#generation", "#population", "#width .text-field", "#edges", "#patternName", "#ruleName")
                .map(this::textOf);
        return Stream.concat(Stream.of(stage.getTitle()), controls).toList();
    }

    private static Map<String, WeakReference<Object>> weakPartsOf(Document document) {
        Map<String, WeakReference<Object>> parts = new HashMap<>();
        for (RecordComponent component : Document.class.getRecordComponents()) {
            Object part = ReflectionSupport.invokeMethod(component.getAccessor(), document);
            parts.put(
                    component.getName(),
                    new WeakReference<>(part instanceof Optional<?> held ? held.orElse(null) : part));
        }
        return parts;
    }
}
