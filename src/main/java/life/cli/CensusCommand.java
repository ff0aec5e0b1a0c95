package life.cli;

import java.util.function.BooleanSupplier;
import life.analysis.Census;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.core.Moment;
import life.text.Counts;

/** {@code life census}: runs each pattern until it settles, and counts what is left. */
final class CensusCommand extends AnalysisCommand {

    CensusCommand(Terminal terminal) {
        super(terminal, "Run patterns until they settle, and count the objects left.");
    }

    @Override
    Report analyse(Moment start, long limit, ProgressLine progress) {
        SettlingSearch search = new SettlingSearch(start);
        long last = Math.min(start.generation() + limit, Moment.MAX_GENERATION);
        BooleanSupplier ticking = progress.ticking(() -> "searched to generation " + Counts.grouped(search.searched()));
        return search.upTo(last, ticking)
                .map(Settling::moment)
                .<Report>map(settled -> new CensusReport(settled, Census.of(settled, ticking)))
                .orElseGet(() -> new UnsettledReport(Math.min(search.searched(), last), search.hasGivenUp()));
    }
}
