package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.format.Pattern;
import org.junit.jupiter.api.Test;

class FilesTest extends WindowDriver {

    private static final String GLIDER_RLE = "#N Walker\nx = 3, y = 3\nbo$2bo$3o!";

    @Test
    void saveAsksBeforeReplacingWhatAnotherProgramWrote() throws IOException {
        Path file = file("glider.rle", GLIDER_RLE);
        open(file);
        click(cell(5, 5));
        Files.writeString(file, "2o$2o!");
        shortcut(KeyCode.S);
        assertThat(file).hasContent("2o$2o!");
        dialogs.answers.add("Replace");
        shortcut(KeyCode.S);
        click(cell(6, 6));
        shortcut(KeyCode.S);
        assertThat(read(file).board()).isEqualTo(board());
        assertThat(dialogs.questions).hasSize(2).containsOnly("Another program has changed glider.rle.");
    }

    @Test
    void aFileNamedAtLaunchIsShownPaused() throws IOException {
        relaunch(Optional.of(file("glider.rle", GLIDER_RLE).toString()));
        assertThat(board()).isEqualTo(GLIDER);
        assertThat(isRunning()).isFalse();
        assertThat(stage.getTitle()).startsWith("glider.rle");
    }

    @Test
    void aFileThatIsStillBeingReadDoesNotReplaceAPatternOpenedLater() throws IOException {
        Path file = file("glider.rle", GLIDER_RLE);
        onFx(() -> {
            mainWindow.workspace().patternOpener().open(file);
            mainWindow.workspace().patternOpener().open(Pattern.of(BLOCK), List.of());
        });
        settle();
        assertThat(fromFx(() -> mainWindow.workspace().documents().stream()
                        .map(tab -> tab.playback().board())
                        .toList()))
                .containsExactly(BLOCK, GLIDER);
    }

    @Test
    void aBadFileLeavesTheBoardAsItWas() throws IOException {
        show(BLOCK);
        open(file("bad.rle", "x = 3, y = 3\nbo$2?o!"));
        assertThat(notices()).contains("bad.rle", "line 2", "'?'");
        assertThat(board()).isEqualTo(BLOCK);
    }

    @Test
    void cellsBeyondAFilesGridOfferToEnlargeIt() throws IOException {
        open(file("wide.rle", "x = 9, y = 1, rule = B3/S23:T5,5\n9o!"));
        click("Enlarge the board");
        assertThat(board().population()).isEqualTo(9);
    }

    @Test
    void afterARunSaveAsksWhichGenerationToSave() throws IOException {
        Path file = file("glider.rle", GLIDER_RLE);
        open(file);
        keys(KeyCode.SPACE);
        dialogs.answers.add("Starting Pattern");
        shortcut(KeyCode.S);
        assertThat(read(file).board()).isEqualTo(GLIDER);
        dialogs.answers.add("This Generation");
        shortcut(KeyCode.S);
        assertThat(read(file).board()).isEqualTo(GLIDER.next());
    }

    @Test
    void notesAreShownEditedAndSaved() throws IOException {
        Path file = file("glider.rle", GLIDER_RLE);
        open(file);
        shortcut(KeyCode.DIGIT4);
        assertThat(textOf("#patternName")).isEqualTo("Walker");
        enter("#author", "x + y");
        shortcut(KeyCode.S);
        assertThat(read(file).description().author()).isEqualTo("x + y");
        assertThat(read(file).board()).isEqualTo(GLIDER);
    }

    @Test
    void aFileInAFormatThatCannotBeWrittenIsNeverOverwritten() throws IOException {
        String content = "#Life 1.05\n#P 0 0\n***";
        Path file = file("old.lif", content);
        open(file);
        dialogs.files.add(file);
        shortcut(KeyCode.S);
        assertThat(notices()).contains("new name");
        assertThat(file).hasContent(content);
    }

    @Test
    void aFormatThatWouldLoseSomethingIsWrittenOnlyAfterAWarning() {
        show(GLIDER.withEdges(WALLS));
        Path file = folder.resolve("glider.cells");
        dialogs.files.add(file);
        shortcut(KeyCode.S);
        assertThat(dialogs.questions).last().asString().contains("cannot hold");
        assertThat(file).doesNotExist();
    }

    @Test
    void unsavedChangesToAFileGetAPromptButClearAsksNothing() throws IOException {
        Path file = file("glider.rle", GLIDER_RLE);
        open(file);
        click(cell(5, 5));
        shortcut(KeyCode.Q);
        assertThat(dialogs.questions).containsExactly("Save the changes to glider.rle?");
        assertThat(stage.isShowing()).isTrue();
        click("#clear");
        assertThat(stage.getTitle()).isEqualTo("Life");
        shortcut(KeyCode.Z);
        dialogs.answers.add("Save");
        shortcut(KeyCode.N);
        assertThat(read(file).board().population()).isEqualTo(6);
        assertThat(board().isEmpty()).isTrue();
        relaunch(Optional.empty());
        assertThat(notices()).as("saved work is not offered for recovery").isEmpty();
    }

    @Test
    void aFailedSaveSaysSoAndKeepsTheBoard() {
        show(GLIDER);
        dialogs.files.add(folder.resolve("missing/glider.rle"));
        shortcut(KeyCode.S);
        assertThat(notices()).contains("glider.rle was not saved");
        assertThat(board()).isEqualTo(GLIDER);
    }

    @Test
    void recentFilesAndTheClipboardCanBeOpened() throws IOException {
        open(file("my_glider.rle", GLIDER_RLE));
        relaunch(Optional.empty());
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "OO\nOO")));
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O);
        assertThat(board()).isEqualTo(BLOCK);
        menu("_File", "Open Recent", "my_glider.rle");
        assertThat(board()).isEqualTo(GLIDER);
    }

    @Test
    void picturesAndPopulationsAreExported() throws IOException {
        show(GLIDER);
        keys(KeyCode.SPACE);
        shortcut(KeyCode.A);
        for (String name : new String[] {"a.png", "a.gif", "a.csv"}) {
            dialogs.files.add(folder.resolve(name));
        }
        menu("_File", "Export", "Picture (PNG)…");
        menu("_File", "Export", "Animation (GIF)…");
        await("the preview", () -> !lookup("#exportAnimation").query().isDisabled());
        click("#exportAnimation");
        menu("_File", "Export", "Population History (CSV)…");
        assertThat(Files.readAllBytes(folder.resolve("a.png"))).containsSequence('P', 'N', 'G');
        assertThat(Files.readAllBytes(folder.resolve("a.gif"))).startsWith('G', 'I', 'F');
        assertThat(Files.readAllLines(folder.resolve("a.csv"))).containsExactly("generation,population", "0,5", "1,5");
    }

    private void open(Path file) {
        dialogs.files.add(file);
        shortcut(KeyCode.O);
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    @Test
    void theDefaultAnswersKeepAnEditMadeAfterARun() throws IOException {
        Path file = file("glider.rle", GLIDER_RLE);
        open(file);
        keys(KeyCode.SPACE);
        click(cell(5, 5));
        Board edited = board();
        dialogs.answers.addAll(List.of(ScriptedDialogs.DEFAULT, ScriptedDialogs.DEFAULT));
        shortcut(KeyCode.N);
        assertThat(read(file).board()).isEqualTo(edited);
    }
}
