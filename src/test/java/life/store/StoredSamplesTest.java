package life.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Rule;
import life.format.Description;
import life.format.Pattern;
import life.game.piece.PasteMode;
import life.search.ResultFile;
import life.search.SearchResult;
import life.store.StoredTab.StoredFile;
import life.store.StoredTab.StoredPiece;
import life.store.StoredTab.StoredView;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later release must pass these with the sample files as they are. */
class StoredSamplesTest {

    private static final Pattern VERSION_1_BOARD = new Pattern(
            new Moment(
                    Board.fromPicture(".O.\n..O\nOOO")
                            .translated(-7, 4)
                            .withAutomaton(Rule.parse("B36/S23"))
                            .withEdges(Edges.wrap(30, 20)),
                    1234),
            new Description("Work in progress", "Me", List.of("Déjà vu", "A second line")));

    @TempDir
    Path root;

    @Test
    void aWindowFolderIsRead() throws IOException {
        copy("window-v1.json", "window-v1-any/tabs.json");
        copy("board-v1.mc.gz", "window-v1-any/1.mc.gz");
        ClosedWindow window = closedWindows().get(0);
        assertThat(window.savedAt()).isEqualTo("2026-12-31T12:00:00Z");
        assertThat(window.wasOffered()).isTrue();
        assertThat(window.tabs())
                .containsExactly(new StoredTab(
                        "5f3a/1",
                        "Déjà vu",
                        new StoredFile("/patterns/a.rle", 52, 1_798_700_000_000_000L),
                        true,
                        List.of("1.mc.gz"),
                        1300,
                        new StoredView(-7, 4, 1, 3),
                        new StoredPiece("1.mc.gz", "1.mc.gz", new Box(-7, 4, 3, 2), new Point(5, 6), "TOGGLE"),
                        true));
        assertThat(window.readPiece(window.tabs().get(0).piece()).mode()).isEqualTo(PasteMode.TOGGLE);
    }

    @Test
    void anUnsavedBoardOfRelease10IsConvertedOnce() throws IOException {
        Path board = copy("board-v1.mc.gz", "v1-any/board.mc.gz");
        Files.setLastModifiedTime(board, FileTime.from(Instant.ofEpochSecond(5000)));
        for (int launch = 0; launch < 2; launch++) {
            assertThat(closedWindows()).hasSize(1);
        }
        ClosedWindow window = closedWindows().get(0);
        assertThat(window.savedAt()).isEqualTo(Instant.ofEpochSecond(5000));
        assertThat(window.tabs().get(0).unsaved()).isTrue();
        assertThat(boardOf(window, 0)).isEqualTo(VERSION_1_BOARD);
        assertThat(board.getParent()).doesNotExist();
    }

    @Test
    void theTabsOfRelease11AreJoinedWithTheirBoards() throws IOException {
        copy("tabs-v1.properties", "tabs-v1-process-1/tabs.properties");
        copy("board-v1.mc.gz", "tabs-v1-process-1/5f3a_1.mc.gz");
        copy("board-v2.mc.gz", "v2-process-77c0_2-9/board.mc.gz");
        Path source = root.resolve("edited.rle");
        Files.writeString(root.resolve("v2-process-77c0_2-9/source-v1.txt"), source.toString());

        assertThat(closedWindows()).hasSize(1);
        ClosedWindow window = closedWindows().get(0);
        assertThat(window.tabs())
                .extracting(
                        StoredTab::name,
                        StoredTab::unsaved,
                        StoredTab::generation,
                        StoredTab::view,
                        StoredTab::path,
                        StoredTab::active)
                .containsExactly(
                        tuple("Déjà vu", false, 300L, new StoredView(-7, 4, 1, 3), Optional.empty(), false),
                        tuple("Untitled", true, 0L, null, Optional.of(source), true));
        assertThat(boardOf(window, 0)).isEqualTo(VERSION_1_BOARD);
        assertThat(boardOf(window, 1).board().stateAt(new Point(4, 4))).isEqualTo(4);
        assertThat(root.toFile().list()).hasSize(1);
    }

    @Test
    void anUnsavedSearchOfRelease11IsConverted() throws IOException {
        SearchResult stored = ResultFile.read(copy("/life/search/result-v1.json", "search-v1-any/search.json"));
        ClosedWindow window = closedWindows().get(0);
        assertThat(window.readSearch()).isEqualTo(stored);
        window.removeSearch();
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void anOldFolderStaysIfItCannotBeCopied() throws IOException {
        Path unreadable = Files.createDirectories(root.resolve("v1-any/board.mc.gz"));
        assertThatIOException().isThrownBy(this::closedWindows);
        assertThat(unreadable).exists();
        assertThat(root.toFile().list()).hasSize(1);
    }

    @Test
    void whatALaterReleaseWroteIsLeftAlone() throws IOException {
        Path later = copy("board-v1.mc.gz", "window-v2-any/1.mc.gz");
        assertThat(closedWindows()).isEmpty();
        assertThat(later).exists();
    }

    private List<ClosedWindow> closedWindows() throws IOException {
        return ClosedWindow.findAll(new AppDirectories(root, root));
    }

    private Path copy(String sample, String place) throws IOException {
        Path file = root.resolve(place);
        FileUtils.copyURLToFile(getClass().getResource(sample), file.toFile());
        return file;
    }

    private static Pattern boardOf(ClosedWindow window, int tab) throws IOException {
        return window.readBoard(window.tabs().get(tab).boards().get(0));
    }
}
