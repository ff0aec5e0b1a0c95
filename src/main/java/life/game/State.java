package life.game;

import life.core.Moment;
import life.format.Description;

/**
 * Everything that undo brings back.
 *
 * @param document the revision at which this pattern was begun or opened; all its states share one file
 * @param revision a number that no other edit has. Running the game is no edit.
 * @param drawn whether the user has put work into the pattern
 */
record State(History history, Moment now, Description description, long document, long revision, boolean drawn) {

    State at(Moment moment, History later) {
        return new State(later, moment, description, document, revision, drawn);
    }

    Moment seed() {
        return history.seedOf(now.generation());
    }
}
