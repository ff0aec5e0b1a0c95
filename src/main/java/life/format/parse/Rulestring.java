package life.format.parse;

import java.util.Locale;
import java.util.Objects;
import life.core.Board;
import life.core.Edges;
import life.core.Rule;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/**
 * A rule as files write it, with an optional History or Super suffix and an optional grid: {@code LifeHistory:T30,20}.
 *
 * @param grid null if the text names none
 */
public record Rulestring(Rule rule, States states, @Nullable Edges grid) {

    /** The cell states that a file may use. Odd states are alive, and states above 1 also carry a marking. */
    enum States {
        TWO("", 2),
        HISTORY("History", 7),
        SUPER("Super", 26);

        /** The boundary state of History and Super rules. Unlike a marking, it kills live neighbours. */
        static final int BOUNDARY = 6;

        final String suffix;
        final int count;

        States(String suffix, int count) {
            this.suffix = suffix;
            this.count = count;
        }

        static States of(String rule) {
            String lower = rule.toLowerCase(Locale.ROOT);
            return lower.endsWith("history") ? HISTORY : lower.endsWith("super") ? SUPER : TWO;
        }
    }

    /** Throws {@link RefusalException} if the text is not a supported rule. */
    public static Rulestring parse(String text) {
        String name = withoutGrid(text);
        States states = States.of(name);
        try {
            Rule rule = Rule.parse(name.substring(0, name.length() - states.suffix.length()));
            return new Rulestring(rule, states, gridOf(text));
        } catch (RefusalException refusal) {
            // The refusal quotes only the rule or only the grid. Its cause has the reason without the quotation.
            String reason =
                    Objects.requireNonNullElse(refusal.getCause(), refusal).getMessage();
            throw new RefusalException("rule " + Line.quote(text.strip()) + ": " + reason, refusal);
        }
    }

    /** This rule, with the file's states, and with the file's grid if this names none. The file's rule is ignored. */
    Rulestring overriding(String fileRule) {
        return new Rulestring(rule, States.of(withoutGrid(fileRule)), grid == null ? gridOf(fileRule) : grid);
    }

    Edges edges() {
        return grid == null ? Edges.INFINITE : grid;
    }

    public static String of(Board board) {
        return board.rule().toString().concat(board.edges().toString());
    }

    private static String withoutGrid(String text) {
        return text.split(":", 2)[0].strip();
    }

    private static @Nullable Edges gridOf(String text) {
        return text.contains(":") ? Edges.parse(text.substring(text.indexOf(':'))) : null;
    }
}
