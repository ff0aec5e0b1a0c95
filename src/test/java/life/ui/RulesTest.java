package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.AutomatonNotation;
import life.core.tools.RandomFill;
import life.format.rule.RuleFiles;
import life.game.EngineChoice;
import life.library.rules.RuleExample;
import life.library.rules.RuleExample.Family;
import life.library.rules.RuleExamples;
import life.render.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window under rules other than two-state ones on squares. */
class RulesTest extends WindowDriver {

    @Test
    void anExamplesSpeedIsNeitherStoredNorKeptAfterItsTab() {
        RuleExample fast = RuleExamples.withRuleFiles(List.of()).stream()
                .filter(example -> example.rate() > 15)
                .findFirst()
                .orElseThrow();
        DoubleSupplier rate = () -> fromFx(() -> mainWindow.preferences().rate().get());
        onFx(() -> mainWindow.preferences().rate().set(15));
        for (Runnable leave : List.<Runnable>of(() -> shortcut(KeyCode.T), this::relaunchWith)) {
            shortcut(KeyCode.DIGIT3);
            onFx(() -> {
                lookup("#family").<ChoiceBox<Family>>query().setValue(fast.family());
                lookup("#namedRules")
                        .<RuleExample>queryListView()
                        .getSelectionModel()
                        .select(fast);
                lookup("#namedRules").query().requestFocus();
            });
            keys(KeyCode.ENTER);
            assertThat(rate.getAsDouble()).isEqualTo(fast.rate());
            leave.run();
            assertThat(rate.getAsDouble()).isEqualTo(15);
        }
    }

    private static final Board START = GLIDER.withEdges(WALLS);

    @Test
    void trailsKeepTheGenerationAndAKeyBringsAPaletteThatDrawsWalls() {
        show(START);
        keys(KeyCode.SPACE);
        assertThat(lookup("#stateStrip").query().isVisible()).isFalse();
        menu("_View", "Show Trails");
        assertThat(generation()).isEqualTo(1);
        assertThat(lookup("#stateStrip").query().isVisible()).isFalse();
        keys(KeyCode.S);
        click("Wall");
        click(cell(9, 9));
        click(cell(8, 9));
        click(cell(8, 9));
        assertThat(board().cellsByState().get(6).occupiedCells()).containsExactly(new Point(9, 9));
        assertThat(canvasPixels()).isEqualTo(paintedPixels(board(), Palette.LIGHT));
        menu("_View", "Show Trails");
        assertThat(board()).isEqualTo(START.next());
        assertThat(notices()).contains("walls were removed");
        shortcut(KeyCode.Z);
        assertThat(board().stateAt(new Point(9, 9))).isEqualTo(6);
    }

    @Test
    void hexagonsAreClickedTurnedAndToggledAsHexagons() {
        Board pair = Board.fromPicture("OO").withEdges(WALLS).withAutomaton(AutomatonNotation.parse("B2/S34H"));
        show(pair.cleared());
        click(cell(0, 0));
        click(cell(1, 0));
        assertThat(board()).isEqualTo(pair);
        shortcut(KeyCode.A);
        typeText(">");
        keys(KeyCode.ENTER);
        assertThat(board().occupiedCells()).containsExactlyInAnyOrder(new Point(0, 0), new Point(1, 1));
        shortcut(KeyCode.DIGIT3);
        click("#survivals .toggle-button");
        assertThat(board().automaton()).hasToString("B2/S034H");
        show(pair.cleared());
        dragThrough(cell(0, 0), cell(3, -3));
        assertThat(board().populationAsLong()).isEqualTo(7);
    }

    @Test
    void anExamplePlaysInANewTabAndLeavesADrawingAlone() {
        show(START);
        click(cell(9, 9));
        shortcut(KeyCode.DIGIT3);
        enter("#notation", "brian's brain");
        Board drawn = board();
        assertThat(drawn.automaton()).hasToString("/2/3");
        menu("_View", "Show Trails");
        assertThat(notices()).contains("Cannot show trails", "this one has 3");
        click("#namedRules .list-cell:selected .try");
        assertThat(isRunning()).isTrue();
        assertThat(fromFx(() ->
                        mainWindow.workspace().documents().get(0).playback().board()))
                .isEqualTo(drawn);
        assertThat(mainWindow.workspace().documents()).hasSize(2);
        assertThat(textOf("#rate")).startsWith("20 ");
        keys(KeyCode.CONTROL, KeyCode.TAB);
        assertThat(textOf("#rate")).startsWith("10 ");
    }

    @Test
    void largerThanLifeSaysWhyItRefusesOrEnlargesABoard() {
        show(START);
        shortcut(KeyCode.DIGIT3);
        enter("#notation", "R25,C0,M1,S34..58,B34..45,NM:K60*,60");
        assertThat(textOf("#mistake")).contains("plain torus");
        enter("#notation", "R25,C0,M1,S34..58,B34..45,NM");
        assertThat(board().edges()).isEqualTo(Edges.walls(50, 50));
        assertThat(notices()).contains("twice the rule's range");
        assertThat(textOf("#noToggles")).contains("25 away");
    }

    @ParameterizedTest
    @ValueSource(strings = {"WireWorld", "345/2/4", "LifeHistory", "R2,C3,M1,S6..12,B6..9,NM"})
    void statesSurviveCopyingTurningUndoAndRewinding(String rule) {
        Board start = RandomFill.of(
                        Board.empty(Edges.INFINITE).withAutomaton(new RuleFiles(List.of()).resolve(rule)),
                        new Box(-4, -4, 9, 9),
                        0.4,
                        new SplittableRandom(1))
                .withState(new Point(5, 5), 2);
        show(start);
        Board expected = start;
        for (EngineChoice engine : EngineChoice.values()) {
            fromFx(() -> document().playback().change(game -> game.setEngine(engine)))
                    .join();
            keys(KeyCode.SPACE);
            if (engine == EngineChoice.HASH_LIFE && start.automaton().range() > 1) {
                assertThat(notices()).contains("use the automatic engine");
            } else {
                expected = expected.next();
            }
            assertThat(board()).isEqualTo(expected);
        }
        shortcut(KeyCode.R);
        shortcut(KeyCode.A);
        shortcut(KeyCode.C);
        typeText(">>");
        keys(KeyCode.X);
        keys(KeyCode.Y);
        keys(KeyCode.ENTER);
        assertThat(board()).isEqualTo(start);
        shortcut(KeyCode.DIGIT5);
        shortcut(KeyCode.BACK_SPACE);
        shortcut(KeyCode.V);
        keys(KeyCode.ENTER);
        assertThat(board().cellsByState().get(2).populationAsLong()).isEqualTo(1);
        assertThat(board().population()).isEqualTo(start.population());
        dialogs.files.add(folder.resolve("flat.cells"));
        shortcut(KeyCode.S);
        assertThat(dialogs.questions).last().asString().contains("cannot hold");
        shortcut(KeyCode.T);
        show(START);
        shortcut(KeyCode.V);
        assertThat(notices()).contains("loses the states");
    }

    @Test
    void anOpenedRuleFileIsInstalledAndCanBeTyped() throws IOException {
        Path file = Files.writeString(folder.resolve("Fade.rule"), """
                @RULE Fade
                @TABLE
                n_states:3
                neighborhood:vonNeumann
                symmetries:none
                1,0,0,0,0,2
                """);
        show(START);
        onFx(() -> mainWindow.workspace().patternOpener().open(file));
        assertThat(notices()).contains("Installed the rule Fade");
        Files.delete(file);
        shortcut(KeyCode.DIGIT3);
        enter("#notation", "Fade");
        assertThat(board().automaton().states()).isEqualTo(3);
    }
}
