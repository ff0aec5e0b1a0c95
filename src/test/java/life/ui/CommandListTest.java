package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Edges;
import life.core.rule.Rule;
import life.game.EngineChoice;
import life.render.Viewport;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.edit.BoardEditor;
import life.ui.workspace.Document;
import org.junit.jupiter.api.Test;

/** Help's list of commands, the menus that it keeps short, and the buttons beside them. */
class CommandListTest extends WindowDriver {

    private static final Board START = GLIDER.withEdges(WALLS);

    @Test
    void everyCommandIsListedOnceAndTheMenusHaveAtMostSixtyRows() {
        CommandHandlers handlers = new CommandHandlers();
        Active<Document> document = mainWindow.workspace().active();
        Menus menus = new Menus(
                handlers,
                document.map(Document::playback),
                document.map(tab -> tab.editing().boardEditor()),
                mainWindow.preferences(),
                mainWindow.workspace().patternOpener(),
                mainWindow.scripts());
        List<String> listed =
                fromFx(() -> rowsOf(menus.everyCommand()).map(MenuItem::getText).toList());
        assertThat(listed)
                .containsOnlyOnce(
                        Stream.of(Command.values()).map(Command::title).toArray(String[]::new));
        assertThat(rowsOf(lookup("#menus").<MenuBar>query().getMenus())).hasSizeLessThanOrEqualTo(60);
    }

    @Test
    void aCommandIsFoundByItsWordsOrGroupAndRunsOnTheBoard() {
        show(START);
        command("engine hashlife");
        assertThat(mainWindow.preferences().engine().get()).isEqualTo(EngineChoice.HASH_LIFE);
        command("engine automatic");
        command("ctrl+backspace");
        assertThat(board().isEmpty()).isTrue();
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        typeText("undo");
        click("Undo Clear");
        assertThat(board()).isEqualTo(START);
    }

    @Test
    void aDisabledCommandDoesNotRunAndTheListStaysOpen() {
        show(START);
        command("erase the selection");
        assertThat(lookup("#commandList").tryQuery()).isPresent();
        assertThat(board()).isEqualTo(START);
    }

    @Test
    void theButtonsUndoZoomAndFit() {
        show(START);
        Viewport fitted = fromFx(() -> document().view().viewport());
        click(cell(9, 9));
        click("#undo");
        assertThat(board()).isEqualTo(START);
        click("#zoomIn");
        assertThat(fromFx(() -> document().view().viewport().zoom().pixels()))
                .isGreaterThan(fitted.zoom().pixels());
        click("#fit");
        assertThat(fromFx(() -> document().view().viewport())).isEqualTo(fitted);
    }

    @Test
    void fullScreenMagnifiesTheWindowAndEscapeLeavesItLast() {
        show(START);
        keys(KeyCode.F11);
        await("the magnification", () -> document().view().scale() == 2);
        shortcut(KeyCode.A);
        keys(KeyCode.ESCAPE);
        assertThat(stage.isFullScreen()).isTrue();
        keys(KeyCode.ESCAPE);
        await("the usual size", () -> document().view().scale() == 1);
    }

    @Test
    void anotherRuleHasAWayBackAndIsNotInheritedByANewTab() {
        show(GLIDER.withEdges(Edges.wrap(9, 9)).withAutomaton(Rule.parse("B36/S23")));
        shortcut(KeyCode.T);
        assertThat(board()).isEqualTo(Board.empty(BoardEditor.FIRST_EDGES));
        assertThat(lookup("#plainLife").query().isVisible()).isFalse();
        shortcut(KeyCode.W);
        click("#plainLife");
        assertThat(board()).isEqualTo(GLIDER.withEdges(Edges.wrap(9, 9)));
    }

    @Test
    void theGraphGivesItsPeakAndRoundGenerations() {
        show(R_PENTOMINO);
        onFx(() -> document().playback().leapTo(1200));
        await("the last generation", () -> document().playback().snapshot().generation() == 1200);
        awaitFrames();
        assertThat(textOf("#peak")).isEqualTo("Population, up to 319");
        assertThat(lookup("#ticks .label").queryAllAs(Label.class))
                .extracting(Label::getText)
                .contains("0", "200", "1,000");
    }

    private static Stream<MenuItem> rowsOf(List<Menu> menus) {
        return menus.stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> !(item instanceof SeparatorMenuItem));
    }
}
