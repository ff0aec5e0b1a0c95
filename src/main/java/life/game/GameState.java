package life.game;

import life.core.Moment;
import life.format.Description;
import org.jspecify.annotations.Nullable;

/**
 * Everything that undo brings back.
 *
 * @param patternId the revision at which this pattern was begun or opened; all its states share one file
 * @param revision a number that no other edit has. Running the game is no edit.
 * @param drawing the board as the user last drew it, if they have
 */
record GameState(
        History history,
        Moment now,
        Description description,
        long patternId,
        long revision,
        @Nullable Moment drawing) {

    GameState at(Moment moment, History later) {
        return new GameState(later, moment, description, patternId, revision, drawing);
    }

    Moment runStart() {
        return history.runStartOf(now.generation());
    }

    /** The board as the user last drew it or, if they have not, as it was last set up. */
    Moment drawingOrLastEdit() {
        return drawing == null ? history.lastEdit() : drawing;
    }
}
