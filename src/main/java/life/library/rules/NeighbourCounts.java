package life.library.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import life.core.MooreNeighbourhood;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.HistoryRule;
import life.core.rule.InvestigatorRule;
import life.core.rule.Rule;

/**
 * A rule seen as the numbers of live neighbours with which a cell is born or survives. Only the cells in the rule's own
 * neighbourhood count, so there are 8, 6 or 4.
 *
 * @param family makes an automaton of the original's kind from another two-state rule
 */
public record NeighbourCounts(Rule base, Function<Rule, Automaton> family) {

    /** Whether a cell is alive next. It is sometimes if the arrangement of the neighbours matters too. */
    public enum Lives {
        NEVER,
        SOMETIMES,
        ALWAYS
    }

    /** Empty if the automaton is not built on a rule in B/S notation. */
    public static Optional<NeighbourCounts> of(Automaton automaton) {
        return split(automaton).filter(counts -> !counts.base.toString().startsWith("MAP"));
    }

    /** The number of neighbours. */
    public int size() {
        return base.neighbourhood().size();
    }

    public int liveAmong(MooreNeighbourhood cells) {
        return base.neighbourhood().count(cells);
    }

    public Lives lives(boolean alive, int count) {
        List<Boolean> outcomes = MooreNeighbourhood.all()
                .filter(cells -> isCase(cells, alive, count))
                .map(base::givesLife)
                .distinct()
                .toList();
        return outcomes.size() > 1 ? Lives.SOMETIMES : outcomes.contains(true) ? Lives.ALWAYS : Lives.NEVER;
    }

    /**
     * The automaton with one case changed.
     *
     * @throws life.core.error.RefusalException if its family does not allow that, as with B0 under Generations
     */
    public Automaton with(boolean alive, int count, boolean lives) {
        Rule changed =
                Rule.of(base.neighbourhood(), cells -> isCase(cells, alive, count) ? lives : base.givesLife(cells));
        return family.apply(changed);
    }

    private boolean isCase(MooreNeighbourhood cells, boolean alive, int count) {
        return cells.isCentreAlive() == alive && liveAmong(cells) == count;
    }

    private static Optional<NeighbourCounts> split(Automaton automaton) {
        if (automaton instanceof Rule rule) {
            return Optional.of(new NeighbourCounts(rule, base -> base));
        }
        if (automaton instanceof GenerationsRule rule) {
            return Optional.of(new NeighbourCounts(rule.base(), base -> new GenerationsRule(base, rule.states())));
        }
        if (automaton instanceof HistoryRule rule) {
            return Optional.of(new NeighbourCounts(rule.base(), base -> new HistoryRule(base, rule.states())));
        }
        return automaton instanceof InvestigatorRule rule
                ? Optional.of(new NeighbourCounts(rule.base(), InvestigatorRule::new))
                : Optional.empty();
    }
}
