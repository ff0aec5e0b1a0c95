package life.game;

import static life.game.Journey.UNWATCHED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.format.Pattern;
import org.junit.jupiter.api.Test;

class GameTest {

    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Edit DOT = Edit.ofCells("Drawing", board -> board.with(new Point(-50, 50), true));

    private final Game game = new Game(GLIDER);

    @Test
    void rewindsToAnyGenerationWithinASmallBudget() {
        Game thrifty = new Game(GLIDER, 20_000);
        for (int generation = 0; generation < 5000; generation++) {
            thrifty.advance(1, UNWATCHED);
            assertThat(thrifty.checkpointBytes()).isLessThanOrEqualTo(20_000);
        }
        assertThat(thrifty.checkpointBytes()).isPositive();
        assertThat(thrifty.snapshot().history().samples()).hasSizeBetween(2000, 4096);
        assertThat(thrifty.snapshot().history().last()).isEqualTo(5000);
        thrifty.goTo(1236, UNWATCHED);
        assertThat(thrifty.now()).isEqualTo(new Moment(GLIDER.translated(309, 309), 1236));
    }

    @Test
    void undoAfterARunReturnsToTheMomentOfTheEditAndBringsBackItsFuture() {
        game.advance(100, UNWATCHED);
        game.goTo(40, UNWATCHED);
        game.edit(DOT);
        assertThat(game.snapshot().history().last()).isEqualTo(40);
        game.advance(7, UNWATCHED);
        game.undo();
        assertThat(game.now()).isEqualTo(new Moment(GLIDER.translated(10, 10), 40));
        assertThat(game.snapshot().history().last()).isEqualTo(100);
    }

    @Test
    void theEditsOfOneGestureAreUndoneTogether() {
        game.edit(DOT);
        game.edit(DOT.continued(board -> board.with(new Point(9, 9), true)));
        assertThat(game.now().board().population()).isEqualTo(7);
        game.undo();
        assertThat(game.now().board()).isEqualTo(GLIDER);
        assertThat(game.snapshot().undoName()).isEmpty();
        assertThat(game.snapshot().redoName()).contains("Drawing");
    }

    @Test
    void anEditThatFailsChangesNothing() {
        Edit failing = Edit.ofCells("Paste", board -> {
            throw new IllegalStateException();
        });
        assertThatIllegalStateException().isThrownBy(() -> game.edit(failing));
        assertThat(game.now().board()).isEqualTo(GLIDER);
        assertThat(game.snapshot().undoName()).isEmpty();
    }

    @Test
    void aCancelledRewindStaysPut() {
        game.advance(10_000, UNWATCHED);
        long bytesBefore = game.checkpointBytes();

        game.goTo(5000, () -> game.checkpointBytes() > bytesBefore);
        assertThat(game.checkpointBytes())
                .as("a stage was replayed before the cancellation")
                .isGreaterThan(bytesBefore);
        assertThat(game.now().generation()).isEqualTo(10_000);
    }

    @Test
    void aFileIsModifiedByEditsAndNotByRunning() {
        SavedFile file = new SavedFile(Path.of("glider.rle"), true);
        game.bind(game.snapshot(), game.now(), file);
        game.advance(5, UNWATCHED);
        assertThat(game.snapshot().isModified()).isFalse();
        game.edit(DOT);
        assertThat(game.snapshot().isModified()).isTrue();
        game.bind(game.snapshot(), game.now(), file);
        assertThat(game.snapshot().work().unsaved()).isEmpty();
        game.undo();
        assertThat(game.snapshot().isModified()).isTrue();
    }

    @Test
    void beginningAgainDetachesTheFileUntilUndone() {
        SavedFile file = new SavedFile(Path.of("glider.rle"), true);
        game.bind(game.snapshot(), game.now(), file);
        game.begin("Clear", Pattern.of(Changes.cleared(GLIDER)), false);
        assertThat(game.snapshot().file()).isEmpty();
        game.undo();
        assertThat(game.snapshot().file()).contains(file);
    }

    @Test
    void unsavedWorkIsTheBoardAsItWasDrawn() {
        assertThat(game.snapshot().work().unsaved()).isEmpty();
        game.edit(DOT);
        Moment drawn = game.now();
        game.advance(9, UNWATCHED);
        game.edit(Edit.ofSetting("Edges", board -> board.withEdges(Edges.wrap(200, 200))));
        assertThat(game.snapshot().work().unsaved().map(Pattern::moment)).contains(drawn);
    }

    @Test
    void theStartingPatternOutlastsRunsThatAreForgotten() {
        Game thrifty = new Game(GLIDER, 1);
        for (int edit = 0; edit < 3; edit++) {
            thrifty.advance(10, UNWATCHED);
            thrifty.edit(Edit.ofCells("Drawing", DOT.change()));
        }
        assertThat(thrifty.snapshot().history().first()).isEqualTo(20);
        assertThat(thrifty.snapshot().history().start()).isEqualTo(new Moment(GLIDER, 0));
    }

    @Test
    void returnsToWhatWasSeenUnlessTheBoardHasBeenChanged() {
        game.advance(3, UNWATCHED);
        Snapshot seen = game.snapshot();
        game.advance(50, UNWATCHED);
        game.returnTo(seen);
        assertThat(game.now()).isSameAs(seen.now());
        game.edit(DOT);
        game.returnTo(seen);
        assertThat(game.now().board().population()).isEqualTo(6);
    }
}
