package life.format;

import java.util.Locale;
import java.util.Objects;
import life.core.Board;
import life.core.Edges;
import life.core.Rule;
import org.jspecify.annotations.Nullable;

/**
 * A rule as files write it: perhaps with History or Super after it, and perhaps with a grid, as in {@code
 * LifeHistory:T30,20}.
 *
 * @param grid null if none is named
 */
record Rulestring(Rule rule, States states, @Nullable Edges grid) {

    static final Rulestring LIFE = new Rulestring(Rule.LIFE, States.TWO, null);

    /** The states that a file's cells can have. The odd ones are alive, and those above 1 carry markings. */
    enum States {
        TWO("", 2),
        HISTORY("History", 7),
        SUPER("Super", 26);

        /** Under History and Super this state kills its live neighbours, so it is more than a marking. */
        static final int WALL = 6;

        final String suffix;
        final int count;

        States(String suffix, int count) {
            this.suffix = suffix;
            this.count = count;
        }

        static States of(String rule) {
            String lower = rule.toLowerCase(Locale.ROOT);
            if (lower.endsWith("history") && lower.length() > HISTORY.suffix.length()) {
                return HISTORY;
            }
            return lower.endsWith("super") && lower.length() > SUPER.suffix.length() ? SUPER : TWO;
        }
    }

    /** Throws {@link IllegalArgumentException}, with a message for the user, if the text is no rule. */
    static Rulestring parse(String text) {
        String name = withoutGrid(text);
        States states = States.of(name);
        try {
            Rule rule = Rule.parse(name.substring(0, name.length() - states.suffix.length()));
            return new Rulestring(rule, states, gridOf(text));
        } catch (IllegalArgumentException refusal) {
            // The refusal names one part, and its cause gives the bare reason. The user should see the whole.
            String reason =
                    Objects.requireNonNullElse(refusal.getCause(), refusal).getMessage();
            throw new IllegalArgumentException("rule " + Characters.quoted(text.strip()) + ": " + reason, refusal);
        }
    }

    /** This rule in place of a file's, which need not be one that we know. The file still decides its own states. */
    Rulestring replacing(String text) {
        return new Rulestring(rule, States.of(withoutGrid(text)), grid == null ? gridOf(text) : grid);
    }

    Edges edges() {
        return grid == null ? Edges.INFINITE : grid;
    }

    static String of(Board board) {
        return board.rule().toString().concat(board.edges().toString());
    }

    private static String withoutGrid(String text) {
        int colon = text.indexOf(':');
        return (colon < 0 ? text : text.substring(0, colon)).strip();
    }

    private static @Nullable Edges gridOf(String text) {
        int colon = text.indexOf(':');
        return colon < 0 ? null : Edges.parse(text.substring(colon));
    }
}
