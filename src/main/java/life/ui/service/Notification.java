package life.ui.service;

import java.util.List;

/** A message in the window that blocks nothing. Taking one of its choices removes it. */
public record Notification(Kind kind, String text, List<Choice> choices) {

    /** What a notice is for, which decides how long it stays. */
    public enum Kind {
        /** It goes after a few seconds. */
        INFO,
        /** It stays until the board is next changed. */
        RESULT,
        /** It stays until the board is next changed. */
        PROBLEM,
        /** It stays until one of its choices is taken. */
        QUESTION
    }

    /** A button on a notice. */
    public record Choice(String title, Runnable action) {}
}
