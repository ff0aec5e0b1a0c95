package life.ui.edit;

import life.core.Automaton;
import life.core.Box;
import life.core.NamedRule;
import life.core.Rule;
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

    void checkRule(Automaton automaton) {
        if (!automaton.equals(playback.board().automaton())) {
            String name = automaton instanceof Rule rule
                    ? NamedRule.of(rule).map(NamedRule::title).orElse(rule.toString())
                    : automaton.toString();
            notifications.showResult(
                    "This pattern was made for another rule: " + name + ".",
                    new Choice("Use its rule", () -> boardActions.setRule(automaton)));
        }
    }
}
