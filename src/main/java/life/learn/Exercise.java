package life.learn;

import java.util.Optional;
import life.core.Board;
import life.core.Moment;
import life.text.Counts;

/**
 * A lesson or a challenge.
 *
 * @param id what the settings store once it is solved, so it must never change
 * @param hint empty for a lesson, which outlines its answer from the start
 * @param cells how many cells the user must add, or {@link #ANY_NUMBER} or {@link #MANY}
 */
public record Exercise(String id, String title, String task, String hint, int cells, Goal goal, Puzzle puzzle) {
    static final int ANY_NUMBER = -1;

    /** Any number, with a higher limit. It is for a goal that runs only a few generations. */
    static final int MANY = -2;

    /** These limits keep every check quick, and bring all that happens within the generations that it runs. */
    private static final int MOST_CELLS = 200;

    private static final int FURTHEST_FROM_VIEW = 50;

    /** Judges an attempt by running it. */
    interface Goal {
        Verdict judge(Attempt attempt);
    }

    public boolean isLesson() {
        return hint.isEmpty();
    }

    /**
     * Checks the board as it was last edited. Generations count from that edit, so help in the middle of a run gains
     * nothing. This may take a second, and stops with an exception if the thread is interrupted.
     */
    public Verdict check(Moment edited) {
        return objection(edited)
                .map(Verdict::notReady)
                .orElseGet(() ->
                        goal.judge(new Attempt(puzzle.given(), edited.board().minus(puzzle.given()))));
    }

    /** Why the board is not yet a fair attempt. */
    private Optional<String> objection(Moment edited) {
        Board board = edited.board();
        Board given = puzzle.given();
        if (!board.automaton().equals(given.automaton()) || !board.edges().equals(given.edges())) {
            return Optional.of("This only counts with Life's own rule, no trails and no edges. Press Start Again.");
        }
        if (edited.generation() > 0 && !given.isEmpty()) {
            return Optional.of("The board was changed after it had started to run. Press Start Again.");
        }
        if (!given.minus(board).isEmpty()) {
            return Optional.of("The cells that were here at the start must stay. Put them back, or press Start Again.");
        }
        Board added = board.minus(given);
        if (added.populationAsLong() > (cells == MANY ? 4 * MOST_CELLS : MOST_CELLS)) {
            return Optional.of("That is far too many cells. Press Start Again.");
        }
        if (!added.erased(puzzle.view().grown(FURTHEST_FROM_VIEW)).isEmpty()) {
            return Optional.of("Some of your cells are too far away. Press Start Again.");
        }
        return wrongCount(added.populationAsLong());
    }

    private Optional<String> wrongCount(long added) {
        if (cells == ANY_NUMBER || cells == MANY || added == cells) {
            return added == 0 && !isLesson() ? Optional.of("Add some cells first.") : Optional.empty();
        }
        return Optional.of(
                added < cells
                        ? Counts.of(cells - added, "cell") + " to go."
                        : Counts.of(added - cells, "cell") + " too many. Click a cell again to take it away.");
    }
}
