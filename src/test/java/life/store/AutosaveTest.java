package life.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Rule;
import life.format.Description;
import life.format.PatternReader;
import life.game.SavedFile;
import life.game.piece.Arrangement;
import life.io.FileVersion;
import life.io.Folders;
import life.library.soup.Symmetry;
import life.search.ResultFile;
import life.search.SearchResult;
import life.search.SoupSeries;
import life.store.StoredTab.StoredView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The writer runs on the test's own thread, by a clock that the test sets. */
class AutosaveTest {

    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Board BLINKER = Board.fromPicture("OOO");

    @TempDir
    Path root;

    private Instant now = Instant.ofEpochSecond(1_000_000);
    private final List<Throwable> failures = new ArrayList<>();
    private AppDirectories directories;
    private Autosave autosave;

    @BeforeEach
    void openWindow() {
        directories = new AppDirectories(root.resolve("settings"), root.resolve("recovery"));
        autosave = newWindow();
    }

    @AfterEach
    void closeWindow() {
        autosave.close();
    }

    @Test
    void aTabComesBackWithEveryBoardItsFileAndItsPiece() throws IOException {
        List<Moment> boards = List.of(new Moment(GLIDER, 0), new Moment(BLINKER, 3), new Moment(GLIDER.cleared(), 9));
        Description notes = new Description("Déjà \"vu\"", "Me", List.of("A line"));
        SavedFile file = new SavedFile(root.resolve("a 'b' é.rle"), true, new FileVersion(12, 34));
        Arrangement piece = Arrangement.lifting(GLIDER, new Box(1, 0, 2, 2)).movedBy(7, -4);
        StoredView view = new StoredView(-7, 4, 1, 3);
        tick(new TabState(
                "a", "Name", notes, boards, Optional.of(file), true, 9, Optional.of(view), Optional.of(piece), true));

        ClosedWindow closed = afterCrash().get(0);
        StoredTab tab = closed.tabs().get(0);
        assertThat(momentsOf(closed, tab)).isEqualTo(boards);
        assertThat(closed.readBoard(tab.boards().get(0)).description()).isEqualTo(notes);
        assertThat(closed.readPiece(tab.piece())).isEqualTo(piece);
        assertThat(tab.path()).contains(file.path());
        assertThat(tab.file().version()).isEqualTo(file.version());
        assertThat(tab.view()).isEqualTo(view);
        assertThat(closed.savedAt()).isEqualTo(now);
    }

    @Test
    void emptyVastAndManyStateBoardsComeBack() throws IOException {
        Board wires = new PatternReader()
                .parse("x = 3, y = 1, rule = WireWorld\nABC!")
                .pattern()
                .board();
        Board vast = Board.empty(Edges.INFINITE).filled(new Box(-3, 5, 1L << 40, 1L << 40));
        Board empty = Board.empty(Edges.walls(7, 5));
        tick(tab("a", wires), tab("b", vast), tab("c", empty));
        assertThat(boardsOf(afterCrash())).containsExactly(wires, vast, empty);
    }

    @Test
    void aBoardIsWrittenOnceAndDeletedWhenNoTabHasIt() {
        tick(tab("a", GLIDER));
        tick(tab("a", GLIDER), tab("b", BLINKER));
        assertThat(onlyFolder().toFile().list()).containsExactlyInAnyOrder("lock", "tabs.json", "1.mc.gz", "2.mc.gz");
        tick(tab("b", BLINKER));
        assertThat(onlyFolder().toFile().list()).containsExactlyInAnyOrder("lock", "tabs.json", "2.mc.gz");
        tick();
        assertThat(directories.recovery()).isEmptyDirectory();
    }

    @Test
    void aFailedWriteIsReportedRetriedLaterAndDeletesNothing() throws IOException {
        Files.createFile(directories.recovery());
        AtomicBoolean cleanedUp = new AtomicBoolean();
        autosave.afterNextWrite(() -> cleanedUp.set(true));
        tick(tab("a", GLIDER));
        assertThat(failures).singleElement().asString().contains("cannot be made");
        assertThat(autosave.flush(state(tab("a", GLIDER)))).isCompletedExceptionally();

        Files.delete(directories.recovery());
        tick(tab("a", GLIDER));
        assertThat(cleanedUp).isFalse();
        now = now.plusSeconds(10);
        tick(tab("a", GLIDER));
        assertThat(cleanedUp).isTrue();
        assertThat(boardsOf(afterCrash())).containsExactly(GLIDER);
    }

    @Test
    void aBoardThatCannotBeWrittenKeepsItsLastVersionAndHoldsUpNoOther() throws IOException {
        tick(tab("a", GLIDER));
        Files.createDirectory(onlyFolder().resolve("2.mc.gz"));
        assertThat(autosave.flush(state(tab("a", GLIDER.next()), tab("b", BLINKER))))
                .isCompletedExceptionally();
        assertThat(boardsOf(afterCrash())).containsExactly(GLIDER, BLINKER);
    }

    @Test
    void aFolderThatSomeoneDeletesIsWrittenAgain() throws IOException {
        tick(tab("a", GLIDER));
        LockedFolder.deleteQuietly(onlyFolder());
        tick(tab("a", GLIDER));
        assertThat(boardsOf(afterCrash())).containsExactly(GLIDER);
    }

    @Test
    void aFolderThatLosesAllButItsLockFileIsWrittenAgain() throws IOException {
        tick(tab("a", GLIDER));
        Folders.list(onlyFolder(), "*.*").forEach(LockedFolder::deleteQuietly);
        tick(tab("a", GLIDER));
        assertThat(boardsOf(afterCrash())).containsExactly(GLIDER);
    }

    @Test
    void theBoardsOfADamagedListAreOfferedAsUnsaved() throws IOException {
        tick(tab("a", GLIDER), tab("b", BLINKER));
        for (String damage : List.of("", "{\"tabs\": [{}]}", "{\"tabs\": [null]}", "{\"savedAt\": 1, \"ta", "[]")) {
            Files.writeString(onlyFolder().resolve("tabs.json"), damage);
            assertThat(boardsOf(afterCrash())).as(damage).containsExactly(GLIDER, BLINKER);
        }
    }

    @Test
    void removingTabsKeepsTheOthersAndTheLastTakesTheFolder() throws IOException {
        tick(tab("a", GLIDER), tab("b", BLINKER));
        ClosedWindow closed = afterCrash().get(0);
        closed.markOffered();
        closed.removeTabs(tab -> tab.id().equals("a"));
        assertThat(boardsOf(afterCrash())).containsExactly(BLINKER);
        assertThat(afterCrash().get(0).wasOffered()).isTrue();
        closed.removeTabs(tab -> tab.id().equals("b"));
        assertThat(directories.recovery()).isEmptyDirectory();
    }

    @Test
    void theLastTwentyClearedDrawingsAreKept() throws IOException {
        List<Board> drawings =
                IntStream.range(0, 23).mapToObj(x -> GLIDER.translated(x, 0)).toList();
        for (Board drawing : drawings) {
            autosave.keepCleared(tab(drawing.bounds().toString(), drawing));
            tick();
        }
        List<Board> oldestFirst = boardsOf(ClosedWindow.findCleared(directories));
        Collections.reverse(oldestFirst);
        assertThat(oldestFirst).isEqualTo(drawings.subList(3, 23));
        assertThat(afterCrash()).isEmpty();
    }

    @Test
    void aDrawingCountsAsClearedOnlyWhileNoTabHasIt() throws IOException {
        TabState drawing = tab("a", GLIDER);
        autosave.keepCleared(drawing);
        tick(drawing);
        assertThat(ClosedWindow.findCleared(directories)).isEmpty();
        tick();
        assertThat(boardsOf(ClosedWindow.findCleared(directories))).containsExactly(GLIDER);
        tick(drawing);
        assertThat(ClosedWindow.findCleared(directories)).isEmpty();
    }

    @Test
    void aRunningSearchIsWrittenEveryTenSeconds() throws IOException {
        List<String> written = new ArrayList<>();
        for (int second = 0; second <= 10; second++) {
            SoupSeries series = new SoupSeries(Rule.LIFE, Symmetry.C1, "s" + second);
            tick(new WindowState(Settings.DEFAULT, List.of(), Optional.of(SearchResult.empty(series))));
            written.add(ResultFile.read(onlyFolder().resolve("search.json"))
                    .series()
                    .seed());
        }
        assertThat(written.stream().distinct()).containsExactly("s0", "s10");
    }

    @Test
    void settingsAreWrittenOnlyWhenTheyChange() {
        tick();
        assertThat(directories.settings()).doesNotExist();
        Settings dark = new Settings(true, 900, 700, false, 20, 0.5, true, true, List.of(), List.of(), Set.of());
        tick(new WindowState(dark, List.of(), Optional.empty()));
        assertThat(Settings.load(directories)).isEqualTo(dark);
    }

    @Test
    void aWindowIsOfferedToAnotherProcessOnlyAfterItsOwnHasEnded() throws Exception {
        tick(tab("a", GLIDER));
        assertThat(ClosedWindow.findAll(directories)).isEmpty();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(
                java, OtherProcess.class.getName(), directories.recovery().toString());
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process other = command.start();
        try {
            assertThat(other.inputReader(UTF_8).readLine()).isEqualTo("0 closed windows");
            assertThat(ClosedWindow.findAll(directories)).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }
        assertThat(boardsOf(ClosedWindow.findAll(directories))).containsExactly(BLINKER);
    }

    private Autosave newWindow() {
        return new Autosave(directories, Settings.DEFAULT, Runnable::run, () -> now);
    }

    private void tick(TabState... tabs) {
        tick(state(tabs));
    }

    private void tick(WindowState state) {
        now = now.plusSeconds(1);
        autosave.tick(state, failure -> failure.ifPresent(failures::add));
    }

    private List<ClosedWindow> afterCrash() throws IOException {
        autosave.close();
        return ClosedWindow.findAll(directories);
    }

    private Path onlyFolder() {
        List<Path> folders = Folders.list(directories.recovery(), "*");
        assertThat(folders).hasSize(1);
        return folders.get(0);
    }

    private static WindowState state(TabState... tabs) {
        return new WindowState(Settings.DEFAULT, List.of(tabs), Optional.empty());
    }

    private static TabState tab(String id, Board board) {
        return new TabState(
                id,
                "Untitled",
                Description.NONE,
                List.of(new Moment(board, 0)),
                Optional.empty(),
                true,
                0,
                Optional.empty(),
                Optional.empty(),
                false);
    }

    private static List<Board> boardsOf(List<ClosedWindow> windows) throws IOException {
        List<Board> boards = new ArrayList<>();
        for (ClosedWindow window : windows) {
            for (StoredTab tab : window.tabs()) {
                momentsOf(window, tab).forEach(moment -> boards.add(moment.board()));
            }
        }
        return boards;
    }

    private static List<Moment> momentsOf(ClosedWindow window, StoredTab tab) throws IOException {
        List<Moment> moments = new ArrayList<>();
        for (String name : tab.boards()) {
            moments.add(window.readBoard(name).moment());
        }
        return moments;
    }

    /** Stores a board, says how many closed windows it finds, and stays open until its input ends. */
    static final class OtherProcess {

        private OtherProcess() {}

        public static void main(String[] arguments) throws IOException {
            AppDirectories directories = new AppDirectories(Path.of(arguments[0]), Path.of(arguments[0]));
            Autosave autosave = new Autosave(directories, Settings.DEFAULT, Runnable::run, InstantSource.system());
            autosave.flush(state(tab("b", BLINKER))).join();
            System.out.println(ClosedWindow.findAll(directories).size() + " closed windows");
            System.in.readAllBytes();
        }
    }
}
