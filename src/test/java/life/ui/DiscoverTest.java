package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import life.analysis.ObjectType;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Orientation;
import life.core.rule.AutomatonNotation;
import life.core.rule.Rule;
import life.format.Description;
import life.library.soup.Symmetry;
import life.search.ResultFile;
import life.search.SearchResult;
import life.search.SearchResult.Find;
import life.search.SoupRange;
import life.search.SoupSearch;
import life.search.SoupSeries;
import life.ui.inspect.MarkedObject.Mark;
import org.junit.jupiter.api.Test;

/** The soup search in the window, and Random's symmetries. */
class DiscoverTest extends WindowDriver {

    private static final SoupSeries SERIES = new SoupSeries(Rule.LIFE, Symmetry.C1, "k_test");

    @Test
    void aResultFileOpensAndItsRarestFindIsShownAppearingInEachOfItsSoups() throws IOException {
        SearchResult result = searchOf(new SoupRange(0, 2));
        relaunchWith(fileOf(result).toString());
        assertThat(textOf("#soupsDone")).isEqualTo("3 soups");
        assertThat(textOf("#pace")).isEqualTo("Paused");
        awaitFrames();
        click(rowAt(0));
        assertThat(textOf("#findDescription")).startsWith("Glider, c/4 diagonal.");
        click("Copy RLE");
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getString())).contains("rule = B3/S23", "3o");

        list("Still lifes");
        click(rowAt(0));
        Find rarest = findOf(result, textOf("#findCode").replace("Code: ", ""));
        assertThat(rarest.type()).isEqualTo(ObjectType.STILL_LIFE);
        assertThat(rarest.count())
                .isEqualTo(result.objects().get(result.objects().size() - 1).count());
        list("All finds");

        click("Block");
        assertThat(board()).isEqualTo(SERIES.board(0));
        click("#nextSample");
        assertThat(board()).isEqualTo(SERIES.board(1));
        click("#goToFind");
        await("the mark", () -> mark().isPresent());
        Mark block = fromFx(this::mark).orElseThrow();
        assertThat(block.caption()).isEqualTo("Block, from generation " + generation());
        assertThat(block.cells().toPicture()).isEqualTo(BLOCK.toPicture());
        assertThat(fromFx(() -> document().view().viewport().visibleCells())
                        .contains(block.cells().bounds().orElseThrow()))
                .isTrue();
        click("#copyCode");
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("xs4_33");
        keys(KeyCode.ESCAPE);
        assertThat(fromFx(this::mark)).isEmpty();

        list("Longest-lived soups");
        click(rowAt(0));
        click("#goToFind");
        assertThat(generation()).isEqualTo(result.longest().get(0).settled());
        assertThat(mainWindow.workspace().documents()).hasSize(1);
    }

    @Test
    void aResumedSearchKeepsItsRowsUnderThePointerAndIsNeverLostSilently() throws IOException {
        Path file = fileOf(searchOf(new SoupRange(100, 102)));
        relaunchWith(file.toString());
        awaitFrames();
        Point2D firstRow = rowAt(0);
        click(firstRow);
        String selected = textOf("#findCode");
        ListView<?> finds = lookup("#finds").query();
        int rows = fromFx(() -> finds.getItems().size());
        onFx(lookup("#pauseSearch").queryButton()::fire);
        for (int wiggle = 1; fromFx(() -> finds.getItems().size()) <= rows + 5; wiggle = -wiggle) {
            jumpTo(firstRow.add(wiggle, 0));
            awaitFrames();
        }
        assertThat(fromFx(() -> finds.getSelectionModel().getSelectedIndex())).isZero();
        await(
                "the rows to be sorted under the resting pointer",
                () -> finds.getSelectionModel().getSelectedIndex() > 0);
        assertThat(textOf("#findCode")).isEqualTo(selected);

        searchForTenSeconds();
        click("#newSearch");
        shortcut(KeyCode.Q);
        dialogs.files.add(file);
        shortcut(KeyCode.O);
        assertThat(dialogs.questions).containsExactly("Save the search?", "Save the search?", "Save the search?");
        assertThat(textOf("#pauseSearch")).isEqualTo("Pause");

        dialogs.answers.addAll(List.of("Save", "Save"));
        dialogs.files.addAll(List.of(folder.resolve("no folder/search.json"), file));
        shortcut(KeyCode.Q);
        await(
                "the failure",
                () -> !document().notifications().shownProperty().get().isEmpty());
        assertThat(notices()).startsWith("search.json was not saved");
        assertThat(stage.isShowing()).isTrue();
        withoutWaiting(() -> shortcut(KeyCode.Q));
        await("the window to close", () -> !stage.isShowing());
        SearchResult saved = ResultFile.read(file);
        assertThat(saved.series()).isEqualTo(SERIES);
        assertThat(saved.ranges().get(0).first()).isEqualTo(100);
        assertThat(saved.soups()).isGreaterThan(3);
    }

    @Test
    void aCopiedNameAndASoupsTabCarryTheRule() throws IOException {
        SoupSeries series = new SoupSeries(Rule.parse("HighLife"), Symmetry.C1, "k");
        SoupSearch search = new SoupSearch(SearchResult.empty(series), new SoupRange(0, 0));
        search.start(1, CancellationToken.never()).join();
        relaunchWith(fileOf(search.result()).toString());
        awaitFrames();

        click("Block");
        click("#copyCode");
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("xs4_33/b36s23");
        assertThat(fromFx(() -> document().playback().snapshot().description()))
                .isEqualTo(new Description("Soup 0", "", List.of("soup:b36s23/C1:k0")));
    }

    @Test
    void theCommandSearchesTheBoardsRuleAndSaysIfThatExplodesOrCannotBeSearched() {
        show(BLOCK.withAutomaton(AutomatonNotation.parse("B2/S/C3")));
        shortcut(KeyCode.DIGIT6);
        assertThat(textOf("#searchRule")).startsWith("It cannot search this board's rule.");
        assertThat(lookup("#startSearch").query().isDisabled()).isTrue();

        show(BLOCK.withAutomaton(Rule.parse("B2/S")));
        shortcut(KeyCode.DIGIT6);
        awaitText("#pace", "Paused");
        assertThat(textOf("#explosion")).startsWith("Under Seeds, nearly every soup keeps growing");
    }

    @Test
    void aBoardWithTrailsIsSearchedInItsBaseRuleAndTheMenuPausesAndEndsTheSearch() {
        show(BLOCK.withAutomaton(AutomatonNotation.parse("LifeHistory")));
        shortcut(KeyCode.DIGIT6);
        assertThat(textOf("#series")).startsWith("Life · ");
        menu("_Run", "Soup Search", "Pause the Search");
        assertThat(textOf("#pace")).isEqualTo("Paused");
        dialogs.answers.add("Don't Save");
        menu("_Run", "Soup Search", "New Search…");
        assertThat(lookup("#searchProgress").query().isVisible()).isFalse();
        assertThat(textOf("#searchRule")).isEqualTo("It uses the board's rule: Life.");
    }

    @Test
    void anUnsavedSearchSurvivesCrashesUntilItIsGivenUp() throws IOException {
        shortcut(KeyCode.DIGIT6);
        searchForTenSeconds();
        await("the search to be stored", () -> !storedSearches().isEmpty());
        click("#pauseSearch");
        SearchResult stored = ResultFile.read(storedSearches().get(0));
        assertThat(stored.soups()).isPositive();

        for (int crash = 0; crash < 2; crash++) {
            relaunchWith();
            assertThat(notices()).contains("Life has kept the search");
            assertThat(textOf("#pace")).isEqualTo("Paused");
            assertThat(isRunning()).isTrue();
        }
        await("the old copy to be deleted", () -> storedSearches().size() == 1);
        SearchResult restored = ResultFile.read(storedSearches().get(0));
        assertThat(restored.series()).isEqualTo(stored.series());
        assertThat(restored.soups()).isGreaterThanOrEqualTo(stored.soups());

        dialogs.answers.add("Don't Save");
        withoutWaiting(() -> shortcut(KeyCode.Q));
        await("the window to close", () -> !stage.isShowing());
        assertThat(dialogs.questions).containsExactly("Save the search?");
        assertThat(storedSearches()).isEmpty();
    }

    @Test
    void aDamagedRecoveredSearchIsReportedAndKeptUntilItIsDiscarded() throws IOException {
        Path left = Files.createDirectories(folder.resolve("recovery/search-v1-gone"));
        Files.writeString(left.resolve("search.json"), "{\"format\":1,");
        relaunchWith();
        assertThat(notices()).startsWith("An unsaved search cannot be restored: ");
        assertThat(storedSearches()).hasSize(1);
        click("Discard It");
        await("the search to be deleted", () -> storedSearches().isEmpty());
    }

    @Test
    void aDamagedResultIsReportedAndAJsonPatternStillOpens() throws IOException {
        String json = ResultFile.toJson(searchOf(new SoupRange(0, 0)));
        dialogs.files.add(Files.writeString(folder.resolve("cut.json"), json.substring(0, json.length() - 9)));
        shortcut(KeyCode.O);
        assertThat(notices()).contains("cut.json: ", "cut short");
        dialogs.files.add(Files.writeString(folder.resolve("block.json"), "[[1, 1], [1, 1]]"));
        shortcut(KeyCode.O);
        assertThat(board().populationAsLong()).isEqualTo(4);
    }

    @Test
    void allFiveTabsOfTheSidePanelFitInTheSmallestWindow() {
        onFx(() -> stage.setWidth(800));
        await("the window to shrink", () -> stage.getScene().getWidth() <= 800);
        awaitFrames();
        Node headers = lookup("#sidePanel .headers-region").query();
        assertThat(fromFx(() -> headers.prefWidth(-1)))
                .isLessThanOrEqualTo(
                        fromFx(() -> headers.getClip().getLayoutBounds().getWidth()));
    }

    @Test
    void randomHasTheChosenSymmetryUntilTheNextLaunch() {
        show(Board.empty(Edges.walls(40, 40)));
        menu("_Board", "Random Symmetry", "Quarter turn");
        click("Random");
        assertThat(board().isEmpty()).isFalse();
        assertThat(board().withEdges(Edges.INFINITE)
                        .oriented(Orientation.CLOCKWISE)
                        .toPicture())
                .isEqualTo(board().toPicture());
        relaunchWith();
        assertThat(mainWindow.preferences().symmetry().get()).isEqualTo(Symmetry.C1);
    }

    @Test
    void randomOffersASizeAtWhichTheWallsKeepTheSymmetry() {
        show(Board.empty(Edges.walls(100, 60)));
        command("random symmetry D8_1");
        click("Random");
        assertThat(notices()).contains("the walls will break the symmetry");
        click("Use 59 × 59");
        assertThat(board().edges()).isEqualTo(Edges.walls(59, 59));
        assertThat(board().isEmpty()).isFalse();
        assertThat(notices()).doesNotContain("the walls will break the symmetry");
    }

    private static SearchResult searchOf(SoupRange range) {
        SoupSearch search = new SoupSearch(SearchResult.empty(SERIES), range);
        search.start(1, CancellationToken.never()).join();
        return search.result();
    }

    private void list(String choice) {
        click("#listing");
        click(choice);
        awaitFrames();
    }

    private static Find findOf(SearchResult result, String apgcode) {
        return result.objects().stream()
                .filter(find -> find.apgcode().equals(apgcode))
                .findFirst()
                .orElseThrow();
    }

    /** Its name has no ending, so it is recognised by its content. */
    private Path fileOf(SearchResult result) throws IOException {
        Path file = folder.resolve("result");
        ResultFile.write(result, file);
        return file;
    }

    /** Makes the running search count as long enough to be worth saving. */
    private void searchForTenSeconds() {
        skipSeconds(10);
        String before = textOf("#soupsDone");
        Label soupsDone = lookup("#soupsDone").query();
        await("the search to show its progress", () -> !soupsDone.getText().equals(before));
    }

    private List<Path> storedSearches() {
        return Stream.ofNullable(folder.resolve("recovery").toFile().listFiles())
                .flatMap(Arrays::stream)
                .map(stored -> stored.toPath().resolve("search.json"))
                .filter(Files::exists)
                .toList();
    }

    private Point2D rowAt(int index) {
        Node row = lookup("#finds .list-cell")
                .match(node -> ((ListCell<?>) node).getIndex() == index && node.isVisible())
                .query();
        return point(row).query();
    }

    private Optional<Mark> mark() {
        return document().inspection().markedObject().shownProperty().get();
    }
}
