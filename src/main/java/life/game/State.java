package life.game;

import life.core.Moment;
import life.format.Description;
import org.jspecify.annotations.Nullable;

/**
 * Everything that undo brings back.
 *
 * @param document the revision at which this pattern was begun or opened; all its states share one file
 * @param revision a number that no other edit has. Running the game is no edit.
 * @param work the board as the user last drew it, if they have
 */
record State(
        History history,
        Moment now,
        Description description,
        long document,
        long revision,
        @Nullable Moment work) {

    State at(Moment moment, History later) {
        return new State(later, moment, description, document, revision, work);
    }

    Moment seed() {
        return history.seedOf(now.generation());
    }

    /** The board as the user last drew it or, if they have not, as it was last set up. */
    Moment workOrLastSeed() {
        return work == null ? history.lastSeed() : work;
    }
}
