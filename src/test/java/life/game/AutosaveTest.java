package life.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import life.core.Board;
import life.core.Edges;
import life.core.Point;
import life.format.Pattern;
import life.store.Folders;
import life.store.Offer;
import life.store.Recovery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class AutosaveTest {

    private static final Board DRAWN = Board.empty(Edges.walls(9, 9)).with(new Point(1, 2), true);

    private final Game game = new Game(Changes.cleared(DRAWN));
    private final AtomicReference<Snapshot> published = new AtomicReference<>(game.snapshot());
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @TempDir
    private Path folder;

    @Test
    void workSurvivesClearAndAnotherDrawing() throws Exception {
        try (Autosave autosave = autosave()) {
            drawAndAwaitTheFile();
            game.begin("Clear", Pattern.of(Changes.cleared(DRAWN)), false);
            game.edit(Edit.ofCells("Drawing", board -> DRAWN.translated(1, 1)));
            published.set(game.snapshot());
        }
        assertThat(offers())
                .map(offer -> offer.read().board())
                .containsExactlyInAnyOrder(DRAWN, DRAWN.translated(1, 1));
    }

    @Test
    void workThatHasBeenSavedIsForgotten() throws Exception {
        try (Autosave autosave = autosave()) {
            drawAndAwaitTheFile();
            autosave.forget(game.snapshot());
        }
        assertThat(offers()).isEmpty();
    }

    @Test
    void aFolderThatCannotBeWrittenIsReported() throws IOException {
        Files.writeString(folder.resolve("recovery"), "a file in the way");
        try (Autosave autosave = autosave()) {
            draw();
        }
        assertThat(failures).hasSize(1);
    }

    private Autosave autosave() {
        return new Autosave(recovery(), published::get, failures::add);
    }

    private void draw() {
        game.edit(Edit.ofCells("Drawing", board -> DRAWN));
        published.set(game.snapshot());
    }

    private void drawAndAwaitTheFile() throws InterruptedException {
        draw();
        while (Files.notExists(folder.resolve("recovery"))) {
            Thread.sleep(20);
        }
    }

    private List<Offer> offers() {
        try (Recovery next = recovery()) {
            return next.offers();
        }
    }

    private Recovery recovery() {
        return new Recovery(new Folders(folder, folder.resolve("recovery")));
    }
}
