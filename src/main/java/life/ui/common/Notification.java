package life.ui.common;

import java.util.List;

/** A message that floats over the board and blocks nothing. Clicking one of its choices removes it. */
public record Notification(Purpose purpose, String text, List<Choice> choices) {

    /** Decides the icon, and how long the notification stays. */
    public enum Purpose {
        /** Stays for 5 seconds. */
        INFO,
        /** The result of a command. It stays until the board is next changed. */
        RESULT,
        /** Stays until the board is next changed. */
        PROBLEM,
        /** Stays until one of its choices is clicked. */
        QUESTION
    }

    /** A button on a notification. */
    public record Choice(String title, Runnable action) {

        /** A button that only removes the notification. */
        public static Choice dismiss(String title) {
            return new Choice(title, () -> {});
        }
    }
}
