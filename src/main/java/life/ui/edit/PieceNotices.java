package life.ui.edit;

import life.core.Automaton;
import life.core.Board;
import life.core.Box;
import life.library.rules.RuleExamples;
import life.text.Counts;
import life.ui.playback.Playback;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;

/** Tells the user if a piece does not suit the board, and offers to change the board. */
record PieceNotices(Playback playback, BoardActions boardActions, Notifications notifications) {

    /** Returns whether a piece of this size fits. If not, it offers a larger board. */
    boolean checkSize(Box size) {
        boolean fits = size.width() <= playback.grid().width()
                && size.height() <= playback.grid().height();
        if (!fits) {
            notifications.warn(
                    "This pattern is " + Counts.grouped(size.width()) + " × " + Counts.grouped(size.height())
                            + ", which is too large for the board.",
                    new Choice("Enlarge the board", () -> boardActions.enlargeFor(size)));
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
                    new Choice("Use its rule", () -> boardActions.setRule(own)));
        }
    }
}
