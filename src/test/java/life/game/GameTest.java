package life.game;

import static life.game.RunMonitor.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.format.Pattern;
import life.io.FileVersion;
import org.junit.jupiter.api.Test;

class GameTest {

    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Edit DOT = new Edit(ChangeKind.DRAW, board -> board.with(new Point(-50, 50), true));

    private final Game game = new Game(GLIDER, MemoryBudget.ofHeap());

    @Test
    void playsASmallBoardWithoutAnEngine() {
        CancellationToken polledByEveryEngine = () -> fail("an engine ran");
        game.play(1, 1, polledByEveryEngine);
        assertThat(game.now()).isEqualTo(new Moment(GLIDER.next(), 1));
        assertThatThrownBy(() -> game.play(1000, 1, polledByEveryEngine)).hasMessage("an engine ran");
    }

    @Test
    void rewindsToAnyGenerationWithinASmallBudget() {
        Game lowMemory = new Game(GLIDER, new MemoryBudget(1 << 26, 20_000, 0));
        for (int generation = 0; generation < 5000; generation++) {
            lowMemory.advance(1, NONE);
        }
        assertThat(lowMemory.snapshot().history().samples()).hasSizeBetween(2000, 4096);
        assertThat(lowMemory.snapshot().history().last()).isEqualTo(5000);
        lowMemory.goTo(1236, NONE);
        assertThat(lowMemory.now()).isEqualTo(new Moment(GLIDER.translated(309, 309), 1236));
    }

    @Test
    void trimmingDropsUndoStepsAndOldRunsButKeepsTheRunOnScreen() {
        for (int edit = 1; edit <= 3; edit++) {
            game.advance(10, NONE);
            game.edit(DOT);
        }
        game.goTo(25, NONE);
        game.trimHistory(1 << 20);
        assertThat(game.snapshot().nextUndo()).isPresent();
        game.trimHistory(0);
        assertThat(game.snapshot().nextUndo()).isEmpty();
        assertThat(game.snapshot().history().runStarts())
                .extracting(Moment::generation)
                .containsExactly(20L, 30L);
    }

    @Test
    void undoReturnsToTheGenerationOfTheEditAndRestoresTheLaterHistory() {
        game.advance(100, NONE);
        game.goTo(40, NONE);
        game.edit(DOT);
        assertThat(game.snapshot().history().last()).isEqualTo(40);
        game.advance(7, NONE);
        game.undo();
        assertThat(game.now()).isEqualTo(new Moment(GLIDER.translated(10, 10), 40));
        assertThat(game.snapshot().history().last()).isEqualTo(100);
    }

    @Test
    void theEditsOfOneGestureAreUndoneTogether() {
        game.edit(DOT);
        game.edit(new Edit(DOT.kind(), board -> board.with(new Point(9, 9), true), DOT.gesture()));
        assertThat(game.now().board().population()).isEqualTo(7);
        game.undo();
        assertThat(game.now().board()).isEqualTo(GLIDER);
        assertThat(game.snapshot().nextUndo()).isEmpty();
        assertThat(game.snapshot().nextRedo()).contains(ChangeKind.DRAW);
    }

    @Test
    void anEditThatFailsChangesNothing() {
        Edit failing = new Edit(ChangeKind.PASTE, board -> {
            throw new IllegalStateException();
        });
        assertThatIllegalStateException().isThrownBy(() -> game.edit(failing));
        assertThat(game.now().board()).isEqualTo(GLIDER);
        assertThat(game.snapshot().nextUndo()).isEmpty();
    }

    @Test
    void aCancelledRewindKeepsTheGeneration() {
        game.advance(10_000, NONE);
        AtomicLong replayed = new AtomicLong();

        game.goTo(5000, new RunMonitor() {
            @Override
            public void reached(long generation) {
                replayed.set(generation);
            }

            @Override
            public boolean isCancelled() {
                return replayed.get() > 2500;
            }
        });
        assertThat(replayed).hasValueBetween(2501, 4999);
        assertThat(game.now().generation()).isEqualTo(10_000);
    }

    @Test
    void aFileIsModifiedByEditsAndNotByRunning() {
        SavedFile file = new SavedFile(Path.of("glider.rle"), true, FileVersion.UNKNOWN);
        game.markSaved(game.snapshot(), game.now(), file);
        game.advance(5, NONE);
        assertThat(game.snapshot().isModified()).isFalse();
        game.edit(DOT);
        assertThat(game.snapshot().isModified()).isTrue();
        game.markSaved(game.snapshot(), game.now(), file);
        assertThat(game.snapshot().hasUnsavedWork()).isFalse();
        game.undo();
        assertThat(game.snapshot().isModified()).isTrue();
    }

    @Test
    void replacingThePatternDetachesItsFileUntilUndone() {
        SavedFile file = new SavedFile(Path.of("glider.rle"), true, FileVersion.UNKNOWN);
        game.markSaved(game.snapshot(), game.now(), file);
        game.replacePattern(ChangeKind.CLEAR, Pattern.of(GLIDER.cleared()));
        assertThat(game.snapshot().file()).isEmpty();
        game.undo();
        assertThat(game.snapshot().file()).contains(file);
    }

    @Test
    void aDrawingIsUnsavedWorkWhileResetCanReachIt() {
        game.advance(5, NONE);
        game.edit(new Edit(ChangeKind.ERASE_INSIDE, Board::cleared));
        assertThat(game.snapshot().hasUnsavedWork()).isFalse();
        game.undo();
        game.reset();
        game.edit(DOT);
        Moment drawn = game.now();
        game.advance(9, NONE);
        game.edit(new Edit(ChangeKind.ERASE_INSIDE, Board::cleared));
        assertThat(game.snapshot().hasUnsavedWork()).isTrue();
        assertThat(game.snapshot().history().boards()).containsExactly(drawn, game.now());
        game.reset();
        game.edit(new Edit(ChangeKind.ERASE_INSIDE, Board::cleared));
        assertThat(game.snapshot().hasUnsavedWork()).isFalse();
    }

    @Test
    void theStartingPatternIsKeptWhenOldRunsAreDropped() {
        Game lowMemory = new Game(GLIDER, new MemoryBudget(1 << 26, 1, 0));
        for (int edit = 0; edit < 3; edit++) {
            lowMemory.advance(10, NONE);
            lowMemory.edit(new Edit(ChangeKind.DRAW, DOT.change()));
        }
        assertThat(lowMemory.snapshot().history().first()).isEqualTo(20);
        assertThat(lowMemory.snapshot().history().start()).isEqualTo(new Moment(GLIDER, 0));
    }

    @Test
    void returnsToASnapshotUnlessTheBoardHasBeenEdited() {
        game.advance(3, NONE);
        GameSnapshot shown = game.snapshot();
        game.advance(50, NONE);
        game.returnTo(shown);
        assertThat(game.now()).isSameAs(shown.now());
        game.edit(DOT);
        game.returnTo(shown);
        assertThat(game.now().board().population()).isEqualTo(6);
    }
}
