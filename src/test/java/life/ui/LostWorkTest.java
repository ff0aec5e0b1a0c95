package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.WindowEvent;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.format.Pattern;
import life.format.PatternWriter;
import life.ui.common.Job.JobType;
import life.ui.workspace.Document;
import org.junit.jupiter.api.Test;

/** Whatever reads the board must see the edits requested before it, however far behind the game's thread is. */
class LostWorkTest extends WindowDriver {

    private static final Board START = GLIDER.withEdges(WALLS);
    private static final Point DOT = new Point(5, 5);
    private static final Board EDITED = START.with(DOT, true);

    @Test
    void saveDuringAnEndlessLeapHasTheNotesAndTheLeapGoesOn() throws IOException {
        Path file = openFile(soup(Edges.wrap(200, 200)).withAutomaton(Rule.parse("B34/S34")));
        onFx(() -> document().playback().leapTo(1_000_000_000_000L));
        await("the leap to start", () -> document().playback().gameThread().reached() > 0);
        dialogs.answers.add(ScriptedDialogs.DEFAULT);
        withoutWaiting(() -> {
            shortcut(KeyCode.DIGIT4);
            typeText("Soup");
            shortcut(KeyCode.S);
            await(
                    "the save",
                    () -> !document().notifications().shownProperty().get().isEmpty());
        });
        assertThat(read(file).description().name()).isEqualTo("Soup");

        long afterSaving = fromFx(() -> document().playback().snapshot().generation());
        await("the leap to go on", () -> document().playback().gameThread().reached() > afterSaving + 10_000);
    }

    @Test
    void saveHasTheEditsBeforeItAndNoneAfter() throws IOException {
        Path file = openFile(START);
        whileGameIsBusy(() -> {
            drawDot();
            shortcut(KeyCode.S);
            click("#clear");
        });
        assertThat(read(file).board()).isEqualTo(EDITED);
    }

    @Test
    void quitAndNewAskAboutAQueuedEdit() throws IOException {
        for (KeyCode key : List.of(KeyCode.Q, KeyCode.N)) {
            openFile(START);
            dialogs.questions.clear();
            whileGameIsBusy(() -> {
                drawDot();
                shortcut(key);
            });
            assertThat(dialogs.questions).containsExactly("Save the changes to work.rle?");
            assertThat(stage.isShowing()).isTrue();
            assertThat(board()).isEqualTo(EDITED);
            shortcut(KeyCode.Z);
        }
    }

    @Test
    void aSecondQuitRequestIsIgnoredWhileTheFirstIsOpen() throws IOException {
        openFile(START);
        drawDot();
        dialogs.whileAsking = () -> {
            dialogs.whileAsking = () -> {};
            stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        };
        shortcut(KeyCode.Q);
        assertThat(dialogs.questions).hasSize(1);

        dialogs.answers.add("Don't Save");
        onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        settle();
        assertThat(stage.isShowing()).isFalse();
    }

    @Test
    void quitKeepsAQueuedDrawingForRecovery() {
        show(START);
        dialogs.answers.add("Keep for Later");
        whileGameIsBusy(() -> {
            drawDot();
            shortcut(KeyCode.Q);
        });
        relaunch(Optional.empty());
        click("Reopen It");
        assertThat(board()).isEqualTo(EDITED);
    }

    @Test
    void quitWaitsForAnExportAndStaysOpenIfItFails() {
        show(START);
        for (String file : List.of("missing/glider.png", "glider.png")) {
            assertThat(stage.isShowing()).isTrue();
            dialogs.files.add(folder.resolve(file));
            onFx(() -> {
                document().exporter().exportPicture();
                stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
            });
            settle();
        }
        assertThat(stage.isShowing()).isFalse();
        assertThat(folder.resolve("glider.png")).isNotEmptyFile();
    }

    @Test
    void aSaveAfterSaveAsGoesToTheNewFile() throws IOException {
        Path original = openFile(START);
        Path copy = folder.resolve("copy.rle");
        dialogs.files.add(copy);
        whileGameIsBusy(() -> {
            keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
            drawDot();
            shortcut(KeyCode.S);
        });
        assertThat(read(copy).board()).isEqualTo(EDITED);
        assertThat(read(original).board()).isEqualTo(START);
    }

    @Test
    void closingATabDoesNotCancelASaveThatRunsInIt() {
        Document closed = document();
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        CompletableFuture<Boolean> save =
                fromFx(() -> closed.jobs().start(JobType.SAVE, "Saving", progress -> released.join()));
        onFx(() -> mainWindow.workspace().tabs().close(closed));
        await("the tab to close", () -> !mainWindow.workspace().documents().contains(closed));
        released.complete(true);
        assertThat(save.join()).isTrue();
    }

    @Test
    void escapeDoesNotCancelASave() throws IOException {
        Board large = soup(Edges.walls(1500, 1500));
        show(large);
        dialogs.files.add(folder.resolve("large.rle"));
        onFx(() -> {
            document().saver().save();
            stage.getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false));
        });
        assertThat(notices()).isEqualTo("Saved large.rle.");
        assertThat(read(folder.resolve("large.rle")).board()).isEqualTo(large);
    }

    @Test
    void cutErasesNothingIfTheCopyFails() {
        Board vast = Board.empty(Edges.INFINITE).filled(new Box(0, 0, 1L << 40, 1L << 40));
        show(vast);
        shortcut(KeyCode.A);
        shortcut(KeyCode.X);
        assertThat(notices()).contains("Not copied");
        assertThat(board()).isEqualTo(vast);
    }

    @Test
    void selectAllCutAndPasteFollowAQueuedEdit() {
        show(START);
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "OO")));
        whileGameIsBusy(() -> {
            drawDot();
            shortcut(KeyCode.A);
            shortcut(KeyCode.X);
            shortcut(KeyCode.V);
        });
        assertThat(board().isEmpty()).isTrue();
        click(cell(-9, -9));
        click("#putDown");
        assertThat(board().population()).isEqualTo(6);
    }

    @Test
    void draggingASelectionCarriesAQueuedEdit() {
        show(START);
        whileGameIsBusy(() -> {
            drawDot();
            select(new Box(0, 0, 6, 6));
            dragThrough(cell(1, 1), cell(3, 3), cell(-7, 2));
        });
        click("#putDown");
        assertThat(board()).isEqualTo(EDITED.translated(-8, 1));
    }

    @Test
    void whatIsThisAndExportSeeQueuedCommands() throws IOException {
        show(BLOCK.with(new Point(1, 1), false).withEdges(WALLS));
        dialogs.files.add(folder.resolve("populations.csv"));
        whileGameIsBusy(() -> {
            keys(KeyCode.SPACE);
            keys(KeyCode.F6);
            onFx(() -> document().exporter().exportPopulations());
        });
        awaitText("#identityTitle", "Block");
        assertThat(Files.readAllLines(folder.resolve("populations.csv"))).endsWith("0,3", "1,4");

        whileGameIsBusy(() -> {
            drawDot();
            keys(KeyCode.F7);
        });
        awaitText("#ending", "It stops changing at generation 2, 1 step after the last edit, with 4 cells.");
    }

    @Test
    void copyWaitsForARewindInsteadOfCancellingIt() {
        show(R_PENTOMINO);
        onFx(() -> document().playback().leapTo(1000));
        settle();
        whileGameIsBusy(() -> {
            onFx(() -> document().playback().scrubTo(1));
            shortcut(KeyCode.C);
        });
        assertThat(generation()).isEqualTo(1);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O);
        assertThat(board().toPicture()).isEqualTo(R_PENTOMINO.next().toPicture());
    }

    @Test
    void aFileThatCannotBeWrittenBackIsGuardedUnderEveryName() throws IOException {
        String content = "#Life 1.05\n#P 0 0\n***";
        Path file = Files.writeString(folder.resolve("old.rle"), content);
        relaunch(Optional.of(folder.resolve("./old.rle").toString()));
        for (Path name : List.of(file, folder.resolve("../" + folder.getFileName() + "/old.rle"))) {
            onFx(() -> document().notifications().clear());
            dialogs.files.add(name);
            shortcut(KeyCode.S);
            assertThat(notices()).contains("new name");
            assertThat(file).hasContent(content);
        }
    }

    private void drawDot() {
        click(cell(DOT.x(), DOT.y()));
    }

    private Path openFile(Board board) throws IOException {
        Path file = folder.resolve("work.rle");
        PatternWriter.write(Pattern.of(board), file);
        dialogs.files.add(file);
        shortcut(KeyCode.O);
        return file;
    }

    private static Board soup(Edges edges) {
        return RandomFill.of(Board.empty(edges), edges.box(), 0.5, new SplittableRandom(1));
    }
}
