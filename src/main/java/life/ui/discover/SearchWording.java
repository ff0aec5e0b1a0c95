package life.ui.discover;

import life.core.rule.Automaton;
import life.library.rules.RuleExamples;
import life.search.SearchResult;
import life.search.SoupSeries;
import life.text.Counts;
import life.ui.command.SymmetryMenu;
import life.ui.discover.BackgroundSearch.SearchStatus;

/** Describes a search in words. */
final class SearchWording {

    private SearchWording() {}

    /** Such as "8,200 a second", rounded to hundreds from 1,000 up so that it is steady enough to read. */
    static String pace(SearchStatus status) {
        if (!status.running()) {
            return "Paused";
        }
        long step = status.rate() >= 1000 ? 100 : 1;
        long rate = step * Math.round(status.rate() / step);
        return rate == 0 ? "Searching…" : Counts.grouped(rate) + " a second";
    }

    /** Such as "Life · Mirror (D2_+1)". */
    static String series(SoupSeries series) {
        return RuleExamples.titleOf(series.rule()) + " · " + SymmetryMenu.title(series.symmetry());
    }

    /** What a search would run under the board's rule, or why it cannot. */
    static String ruleAdvice(Automaton automaton) {
        return Discovery.searchedRule(automaton)
                .map(rule -> "It uses the board's rule: " + RuleExamples.titleOf(rule) + ".")
                .orElse(
                        "It cannot search this board's rule. Choose one like Life, in which cells are only alive or dead"
                                + " and look only at the cells next to them.");
    }

    static String explosion(SearchResult result) {
        return "Under " + RuleExamples.titleOf(result.series().rule())
                + ", nearly every soup keeps growing, so there is little to count. Try another rule.";
    }
}
