package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.AutomatonNotation;
import life.core.tools.RandomFill;
import life.engine.Engine;
import life.library.CellFont;
import life.ui.workspace.Document;
import org.junit.jupiter.api.Test;

/** The Discover tab's jobs that find a pattern to order. */
class FindPatternTest extends WindowDriver {
    private static final Board HOOK = Board.fromPicture("OO\nO.O\n..O");

    @Test
    void aParentOpensInANewTabAndPlayingPausesAtTheWord() {
        Board word = CellFont.write("Hi");
        show(word);
        Document drawing = document();

        find("Run Backwards");
        Board first = board();
        assertThat(document()).isNotEqualTo(drawing);
        assertThat(first.next().next().next()).isEqualTo(word);

        Document tab = document();
        click("#findNext");
        await("another parent", () -> !document().playback().board().equals(first));
        assertThat(document()).isEqualTo(tab);
        click("Play");
        await(
                "the pause",
                () -> !tab.playback().isRunning() && tab.playback().snapshot().generation() == 3);
        assertThat(board()).isEqualTo(word);
        assertThat(fromFx(() -> drawing.playback().board())).isEqualTo(word);
    }

    @Test
    void aStillLifeFloatsOverTheDrawingUntilItIsKept() {
        show(HOOK);

        find("Make It Stable");
        Board first = floating();
        assertThat(first.next()).isEqualTo(first);
        assertThat(board()).isEqualTo(HOOK);
        click("#findNext");
        awaitStatus("Found");
        assertThat(floating()).isNotEqualTo(first);

        click("Put Down");
        assertThat(board().next()).isEqualTo(board());
        assertThat(HOOK.minus(board()).isEmpty()).isTrue();
    }

    @Test
    void aResultDoesNotThrowAwayAPieceThatTheUserPlacedMeanwhile() {
        show(HOOK);
        find("Make It Stable");
        keys(KeyCode.ESCAPE);
        onFx(() -> document().editing().pasteTool().startPaste(BLOCK));
        onFx(() -> document().editing().pasteTool().moveBy(12, 0));
        settle();
        Board withBlock = floating();

        click("#findNext");
        awaitStatus("Found");

        assertThat(board()).isEqualTo(withBlock);
    }

    @Test
    void aSelectionWithNoOscillatorIsProvedToHaveNone() {
        show(Board.empty(Edges.INFINITE));
        select(new Box(0, 0, 4, 4));
        command("Find an Oscillator");
        click("#startFinding");

        awaitStatus("Proved: there is no oscillator of period 3 in 4 × 4 cells.");

        show(Board.empty(Edges.wrap(20, 20)));
        select(new Box(0, 0, 4, 4));
        click("#startFinding");
        awaitStatus("Proved: there is no oscillator of period 3 in 4 × 4 cells, on a board without edges.");
    }

    @Test
    void withNoSelectionASpaceshipIsFoundInTheSmallestBox() {
        show(HOOK);

        find("Find a Spaceship");

        assertThat(textOf("#findStatus")).contains("in 4 × 4 cells");
        assertThat(board().next().next().next().next()).isEqualTo(board().translated(1, 1));
    }

    @Test
    void anEaterIsPlacedInTheSelectionForAGliderThatIsStillFarAway() {
        Board glider = Board.fromPicture(".O\n..O\nOOO").translated(-10, -10);
        Box area = new Box(3, 3, 6, 6);
        show(glider);
        select(area);

        find("Find an Eater");
        Board eater = floating().minus(glider);

        assertThat(area.contains(eater.bounds().orElseThrow())).isTrue();
        assertThat(Engine.automatic().advance(new Moment(floating(), 0), 200).board())
                .isEqualTo(eater);
    }

    @Test
    void glidersCrashIntoTheObject() {
        Board block = Board.fromPicture("OO\nOO");
        show(block);

        find("Make It from Gliders");

        assertThat(Engine.automatic().advance(new Moment(board(), 0), 400).board())
                .isEqualTo(block);
    }

    @Test
    void escapeStopsASearchAndOtherRulesAreRefused() {
        show(RandomFill.of(Board.empty(Edges.INFINITE), new Box(0, 0, 60, 60), 0.5, new SplittableRandom(1)));
        command("Run Backwards");
        withoutWaiting(() -> click("#startFinding"));
        awaitStatus("Looking for one within a margin");
        keys(KeyCode.ESCAPE);
        awaitStatus("Stopped");

        show(HOOK.withAutomaton(AutomatonNotation.parse("345/2/4")));
        click("#startFinding");
        awaitStatus("only under two-state rules");
    }

    @Test
    void theChallengeIsRunBackwardsInItsOwnTab() {
        command("Lessons and Challenges");
        click("Out of the noise");
        Document challenge = document();
        onFx(() -> challenge
                .editing()
                .pasteShape(CellFont.write("Al"), challenge.playback().board()));
        onFx(() -> challenge.editing().pasteTool().place());

        find("Run Backwards");
        click("Play");

        await("the verdict", () -> lookup("#verdict").queryLabeled().getText().contains("out of the noise"));
        assertThat(document()).isEqualTo(challenge);
    }

    @Test
    void theStatusGoesWhenTheUserLeavesTheResultsTab() {
        show(CellFont.write("Hi"));
        find("Run Backwards");
        assertThat(textOf("#findStatus")).contains("Press Play");

        command("Previous Tab");

        assertThat(textOf("#findStatus")).isEmpty();
    }

    private void find(String job) {
        command(job);
        keys(KeyCode.SPACE);
        awaitStatus("Found");
        settle();
    }

    private void awaitStatus(String words) {
        await(words, () -> lookup("#findStatus").queryLabeled().getText().contains(words));
    }

    private Board floating() {
        return fromFx(() ->
                document().editing().pasteTool().placedPiece().orElseThrow().result());
    }
}
