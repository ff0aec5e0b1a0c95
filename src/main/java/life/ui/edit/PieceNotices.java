package life.ui.edit;

import life.core.Board;
import life.core.Box;
import life.core.rule.Automaton;
import life.library.rules.RuleExamples;
import life.text.Counts;
import life.ui.common.Notification.Choice;
import life.ui.common.Notifications;
import life.ui.play.Playback;

/** Tells the user if a piece does not suit the board, and offers to change the board. */
record PieceNotices(Playback playback, BoardEditor boardEditor, Notifications notifications) {

    /**
     * Runs a step once a pasted piece of this size fits. A board that holds no work of the user's is enlarged for it
     * without asking, and any other is offered that.
     */
    void withRoomFor(Box size, Runnable step) {
        if (!fits(size) && mayEnlargeUnasked()) {
            boardEditor.enlargeFor(size);
            playback.afterPendingCommands(enlarged -> {
                if (checkSize(size)) {
                    step.run();
                }
            });
        } else if (checkSize(size)) {
            step.run();
        }
    }

    boolean mayEnlargeUnasked() {
        return playback.snapshot().file().isEmpty() && !playback.snapshot().hasUnsavedWork();
    }

    private boolean fits(Box size) {
        return size.width() <= playback.grid().width()
                && size.height() <= playback.grid().height();
    }

    /** Returns whether a piece of this size fits. If not, it offers a larger board. */
    boolean checkSize(Box size) {
        boolean fits = fits(size);
        if (!fits) {
            notifications.warn(
                    "This pattern is " + Counts.grouped(size.width()) + " × " + Counts.grouped(size.height())
                            + ", which is too large for the board.",
                    new Choice("Enlarge the board", () -> boardEditor.enlargeFor(size)));
        }
        return fits;
    }

    /** A rule and its History rule count as the same, unless the pattern would lose its trails or marks. */
    void checkRule(Board pattern) {
        Automaton own = pattern.automaton();
        Automaton present = playback.board().automaton();
        boolean losesStates = own.states() > present.states()
                && !pattern.cellsByState().tailMap(present.states()).isEmpty();
        boolean sameRule = own.equals(present)
                || (own.baseRule().isPresent() && own.baseRule().equals(present.baseRule()));
        if (losesStates || !sameRule) {
            notifications.showResult(
                    "This pattern was made for another rule: " + RuleExamples.titleOf(own) + "."
                            + (losesStates ? " It loses the states that this board's rule lacks." : ""),
                    new Choice("Use its rule", () -> boardEditor.setRule(own)));
        }
    }
}
