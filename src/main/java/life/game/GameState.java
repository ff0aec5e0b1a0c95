package life.game;

import life.core.Moment;
import life.format.Description;

/**
 * Everything that undo restores.
 *
 * @param patternId the revision at which this pattern was started or opened; all its states share one file
 * @param revision unique to each edit; running the game does not change it
 * @param drawnOn whether the user has drawn, pasted or moved cells in this pattern
 */
record GameState(History history, Moment now, Description description, long patternId, long revision, boolean drawnOn) {

    GameState at(Moment moment) {
        return new GameState(history, moment, description, patternId, revision, drawnOn);
    }

    GameState withHistory(History longer) {
        return new GameState(longer, now, description, patternId, revision, drawnOn);
    }

    Moment runStart() {
        return history.runStartOf(now.generation());
    }
}
