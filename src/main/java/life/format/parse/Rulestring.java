package life.format.parse;

import java.util.Locale;
import java.util.Objects;
import life.core.Automaton;
import life.core.Board;
import life.core.Edges;
import life.core.Rule;
import life.core.automaton.AutomatonNotation;
import life.core.automaton.HistoryRule;
import life.core.error.RefusalException;
import life.format.rule.RuleFiles;
import org.jspecify.annotations.Nullable;

/**
 * A rule as files write it, with an optional grid: {@code LifeHistory:T30,20}.
 *
 * @param name the text before the grid
 * @param automaton null if the name is that of a rule file, which may follow the cells and so is resolved last
 * @param markings those that the file's cells may have, even if the automaton lacks them
 * @param grid null if the text names none
 */
public record Rulestring(
        String name,
        @Nullable Automaton automaton,
        Markings markings,
        @Nullable Edges grid) {

    /** The suffix of a rule whose odd states are alive, and whose states above 1 also carry a marking. */
    enum Markings {
        NONE("", 2),
        HISTORY("History", HistoryRule.HISTORY_STATES),
        SUPER("Super", HistoryRule.SUPER_STATES);

        final String suffix;
        final int states;

        Markings(String suffix, int states) {
            this.suffix = suffix;
            this.states = states;
        }

        static Markings of(String rule) {
            String lower = rule.toLowerCase(Locale.ROOT);
            return lower.endsWith("history") ? HISTORY : lower.endsWith("super") ? SUPER : NONE;
        }
    }

    /**
     * Throws {@link RefusalException} if the text is not a supported rule.
     *
     * @param ruleFiles null to accept only two-state rules, and History and Super rules as their two-state rule
     */
    public static Rulestring parse(String text, @Nullable RuleFiles ruleFiles) {
        String name = withoutGrid(text);
        if (ruleFiles != null && AutomatonNotation.accepts(name)) {
            return new Rulestring(name, AutomatonNotation.parse(name), Markings.of(name), gridOf(text));
        }
        Edges grid = gridOf(text);
        Markings markings = Markings.of(name);
        try {
            // With all automata, this is left to read a History rule with a flashing background.
            Rule rule = Rule.parse(name.substring(0, name.length() - markings.suffix.length()));
            return new Rulestring(name, rule, markings, grid);
        } catch (RefusalException refusal) {
            if (ruleFiles == null) {
                throw quoting(text, refusal);
            }
            // A name with a slash or a comma is nearly always a mistyped notation, which is best reported at once.
            boolean isResolvedNow = name.isEmpty() || name.contains("/") || name.contains(",");
            return new Rulestring(name, isResolvedNow ? ruleFiles.resolve(name) : null, Markings.NONE, grid);
        }
    }

    /** This rule, with the file's markings, and with the file's grid if this names none. The file's rule is ignored. */
    Rulestring overriding(String fileRule) {
        return new Rulestring(
                name, automaton, Markings.of(withoutGrid(fileRule)), grid == null ? gridOf(fileRule) : grid);
    }

    Edges edges() {
        return grid == null ? Edges.INFINITE : grid;
    }

    /** The number of states, or the most that there can be if that is not yet known. */
    int states() {
        return automaton == null ? Board.MAX_STATES : automaton.states();
    }

    /** Whether cells have only two states, both in the file and under the automaton. */
    boolean hasTwoStates() {
        return states() == 2 && markings == Markings.NONE;
    }

    /** Whether the file has markings that the automaton lacks, so that such cells are read as just alive or dead. */
    boolean dropsMarkings() {
        return automaton != null && automaton.baseRule().isPresent() && markings.states > automaton.states();
    }

    public static String of(Board board) {
        return board.automaton().toString().concat(board.edges().toString());
    }

    private static String withoutGrid(String text) {
        return text.split(":", 2)[0].strip();
    }

    private static @Nullable Edges gridOf(String text) {
        try {
            return text.contains(":") ? Edges.parse(text.substring(text.indexOf(':'))) : null;
        } catch (RefusalException refusal) {
            throw quoting(text, refusal);
        }
    }

    /** The refusal quotes only the rule or only the grid. Its cause has the reason without the quotation. */
    private static RefusalException quoting(String text, RefusalException refusal) {
        String reason = Objects.requireNonNullElse(refusal.getCause(), refusal).getMessage();
        return new RefusalException("rule " + Line.quote(text.strip()) + ": " + reason, refusal);
    }
}
