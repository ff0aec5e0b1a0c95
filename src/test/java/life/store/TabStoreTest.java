package life.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.core.Board;
import life.core.Point;
import life.format.Pattern;
import life.store.StoredTab.StoredView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TabStoreTest {

    private static final Pattern BLINKER = Pattern.of(Board.fromPicture("OOO"));
    private static final StoredTab VIEWED = new StoredTab(
            "5f3a_1", "Déjà vu", Optional.empty(), 300, Optional.of(new StoredView(new Point(-7, 4), 1, 3)), false);
    private static final StoredTab FITTED =
            new StoredTab("77c0_2", "Untitled", Optional.empty(), 0, Optional.empty(), true);

    @TempDir
    Path root;

    /** Every later release must pass this with the fixture as it is. */
    @Test
    void readsVersion1() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("tabs-v1.properties")) {
            Files.copy(fixture, listInNewFolder());
        }
        assertThat(lastWindow().tabs()).containsExactly(VIEWED, FITTED);
    }

    @Test
    void tabsAreOfferedOnlyOnceTheirWindowHasClosed() throws IOException {
        StoredTab file =
                new StoredTab("a", "a=\n#b", Optional.of(root.resolve("é \\ #.rle")), 7, Optional.empty(), false);
        try (TabStore window = window()) {
            window.write(List.of(FITTED), Map.of(FITTED.id(), BLINKER));
            window.write(List.of(VIEWED, file), Map.of(VIEWED.id(), BLINKER));
            assertThat(window().findClosedWindows()).isEmpty();
        }
        assertThat(lastWindow().tabs()).containsExactly(VIEWED, file);
        assertThat(lastWindow().readBoardOf(VIEWED)).isEqualTo(BLINKER);
        assertThat(lastWindow().hasBoardOf(FITTED)).isFalse();
        assertThat(new Recovery(new AppDirectories(root, root)).findBoards()).isEmpty();
    }

    @Test
    void aWindowWithNoTabsLeavesNothing() throws IOException {
        try (TabStore window = window()) {
            window.write(List.of(FITTED), Map.of(FITTED.id(), BLINKER));
            window.write(List.of(), Map.of());
        }
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aDamagedValueCostsOnlyItselfAndAnIdIsNeverAPath() throws IOException {
        Files.writeString(listInNewFolder(), """
                tab.1.id=../elsewhere
                tab.2.id=77c0_2
                tab.2.name=Untitled
                tab.2.active=true
                tab.2.generation=soon
                tab.2.view=1 2 x 4
                """);
        assertThat(lastWindow().tabs()).containsExactly(FITTED);
    }

    private Path listInNewFolder() throws IOException {
        return Files.createDirectory(root.resolve("tabs-v1-any")).resolve("tabs.properties");
    }

    private ClosedWindow lastWindow() {
        return window().findClosedWindows().get(0);
    }

    private TabStore window() {
        return new TabStore(new AppDirectories(root, root));
    }
}
