package life.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.format.Pattern;
import life.format.PatternReader;
import life.game.ChangeKind;
import life.game.Edit;
import life.game.Game;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class AutosaveTest {

    private static final Board EMPTY = Board.empty(Edges.INFINITE);
    private static final Board DRAWN = EMPTY.with(new Point(1, 2), true);

    private final Game game = new Game(EMPTY, MemoryBudget.ofHeap());
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private Autosave autosave;

    @TempDir
    private Path folder;

    @BeforeEach
    void start() {
        autosave = new Autosave(folders(), failures::add);
    }

    @Test
    void aDrawingThatIsClearedAtOnceIsKeptBesideTheNext() throws IOException {
        draw(DRAWN);
        clear();
        draw(DRAWN.translated(1, 1));
        assertThat(boardsAfterClosing()).containsExactlyInAnyOrder(DRAWN, DRAWN.translated(1, 1));
    }

    @Test
    void workThatIsUndoneIsDeleted() throws Exception {
        draw(DRAWN);
        awaitFile("board.mc.gz");
        play(Game::undo);
        assertThat(boardsAfterClosing()).isEmpty();
    }

    @Test
    void aDrawingThatUndoBringsBackHasOneFileWhichSavingDeletes() throws Exception {
        draw(DRAWN);
        awaitFile("board.mc.gz");
        clear();
        draw(DRAWN.translated(1, 1));
        play(Game::undo);
        play(Game::undo);
        autosave.discard(game.snapshot().forAutosave());
        assertThat(boardsAfterClosing()).isEmpty();
    }

    @Test
    void anEditMadeDuringASaveIsKept() throws IOException {
        draw(DRAWN);
        Autosave.Update saved = game.snapshot().forAutosave();
        draw(DRAWN.translated(1, 1));
        autosave.discard(saved);
        assertThat(boardsAfterClosing()).containsExactly(DRAWN.translated(1, 1));
    }

    @Test
    void aLargeWriteIsAbandonedWhenItsCellsAreErased() throws Exception {
        draw(largeSoup());
        awaitFile(".tmp");
        draw(EMPTY);
        while (hasFile(".tmp")) {
            Thread.sleep(1);
        }
        assertThat(hasFile("board.mc.gz")).isFalse();
        draw(DRAWN);
        assertThat(boardsAfterClosing()).containsExactly(DRAWN);
        assertThat(failures).isEmpty();
    }

    @Test
    void aLargeWriteDoesNotDelayTheNextPattern() throws Exception {
        draw(largeSoup());
        Autosave.Update soup = game.snapshot().forAutosave();
        clear();
        draw(DRAWN);
        Path first = awaitFile("board.mc.gz");
        assertThat(new PatternReader().read(first).pattern().board()).isEqualTo(DRAWN);
        autosave.discard(soup);
        assertThat(boardsAfterClosing()).containsExactly(DRAWN);
    }

    @Test
    void aFailureIsReportedAndTheNextEditIsKept() throws Exception {
        Path obstacle = Files.writeString(folders().recovery(), "a file in the way");
        draw(DRAWN);
        while (failures.isEmpty()) {
            Thread.sleep(10);
        }
        Files.delete(obstacle);
        draw(DRAWN.translated(1, 1));
        assertThat(boardsAfterClosing()).containsExactly(DRAWN.translated(1, 1));
        assertThat(failures).hasSize(1);
    }

    @Test
    void aFailureToKeepAClearedBoardIsNotBlamedOnThePresentOne() throws IOException {
        Files.writeString(folders().recovery(), "a file in the way");
        draw(DRAWN);
        clear();
        autosave.close().join();
        assertThat(failures).isEmpty();
    }

    private void play(Consumer<Game> command) {
        command.accept(game);
        autosave.update(game.snapshot().forAutosave());
    }

    private void draw(Board drawn) {
        play(game -> game.edit(new Edit(ChangeKind.DRAW, board -> drawn)));
    }

    private void clear() {
        play(game -> game.replacePattern(ChangeKind.CLEAR, Pattern.of(EMPTY)));
    }

    private static Board largeSoup() {
        return EMPTY.withRandom(new Box(0, 0, 6000, 6000), 0.5, new SplittableRandom(1));
    }

    private Path awaitFile(String ending) throws InterruptedException {
        Optional<Path> found = findFile(ending);
        while (found.isEmpty()) {
            Thread.sleep(5);
            found = findFile(ending);
        }
        return found.get();
    }

    private boolean hasFile(String ending) {
        return findFile(ending).isPresent();
    }

    /** Lists names only, since the files come and go meanwhile. */
    private Optional<Path> findFile(String ending) {
        return filesIn(folders().recovery().toFile())
                .flatMap(AutosaveTest::filesIn)
                .filter(file -> file.getName().endsWith(ending))
                .map(File::toPath)
                .findFirst();
    }

    private static Stream<File> filesIn(File directory) {
        return Stream.ofNullable(directory.listFiles()).flatMap(Stream::of);
    }

    private List<Board> boardsAfterClosing() throws IOException {
        autosave.close().join();
        List<Board> boards = new ArrayList<>();
        for (RecoveredBoard offer : new Recovery(folders()).findBoards()) {
            boards.add(offer.read().board());
        }
        return boards;
    }

    private AppDirectories folders() {
        return new AppDirectories(folder, folder.resolve("recovery"));
    }
}
