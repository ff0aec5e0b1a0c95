package life.game;

import life.core.Moment;
import life.format.Description;
import org.jspecify.annotations.Nullable;

/**
 * Everything that undo restores.
 *
 * @param patternId the revision at which this pattern was started or opened; all its states share one file
 * @param revision unique to each edit; running the game does not change it
 * @param drawing the board as the user last drew it, or null if they have not drawn on this pattern
 */
record GameState(
        History history,
        Moment now,
        Description description,
        long patternId,
        long revision,
        @Nullable Moment drawing) {

    GameState at(Moment moment) {
        return new GameState(history, moment, description, patternId, revision, drawing);
    }

    GameState withHistory(History longer) {
        return new GameState(longer, now, description, patternId, revision, drawing);
    }

    Moment runStart() {
        return history.runStartOf(now.generation());
    }

    Moment drawingOrLastEdit() {
        return drawing == null ? history.lastEdit() : drawing;
    }
}
