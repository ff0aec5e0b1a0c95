package life.cli;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import life.cli.Terminal.Destination;
import life.search.SearchResult;
import life.search.SearchResult.Find;
import life.search.SoupSearch;
import life.text.Counts;

/**
 * Reports on a running search: rare finds, a rule that explodes, and the progress. On a console the progress is a
 * status line. Otherwise it is one line a minute on standard error, to suit a log.
 */
final class SearchProgress {

    private static final long LOG_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final ProgressLine line;
    private final boolean isLog;
    private final SoupSearch search;
    private final Optional<Long> goal;
    private final long started;
    private final long soupsAtStart;
    private SearchResult shown;
    private long logged;
    private boolean explosionReported;

    /** The goal is the number of soups to search, or empty if the search runs until it is stopped. */
    SearchProgress(Terminal terminal, ProgressLine line, SoupSearch search, Optional<Long> goal) {
        this.line = line;
        this.isLog = terminal.destination() != Destination.CONSOLE;
        this.search = search;
        this.goal = goal;
        this.started = System.nanoTime();
        this.logged = started;
        this.shown = search.result();
        this.soupsAtStart = shown.soups();
    }

    void show(SearchResult result) {
        for (Find find : result.rareFindsSince(shown)) {
            line.warn("found " + ResultOutput.describe(find, result.series()));
        }
        if (result.explodes() && !explosionReported) {
            explosionReported = true;
            line.warn("the rule " + result.series().rule() + " explodes: "
                    + Counts.grouped(result.unsettled().size()) + " of " + Counts.grouped(result.soups())
                    + " soups did not settle"
                    + (goal.isEmpty() ? ", so the search stops; with -n it would go on" : ""));
        }
        shown = result;
        line.tick(this::status);
        if (isLog && System.nanoTime() - logged >= LOG_NANOS) {
            logged = System.nanoTime();
            line.warn(status());
        }
    }

    private String status() {
        double seconds = (System.nanoTime() - started) / 1e9;
        String soups = goal.map(size -> Counts.grouped(size - search.remaining()) + " of " + Counts.grouped(size))
                .orElse(Counts.grouped(shown.soups()));
        return soups + " soups, " + Counts.grouped(Math.round((shown.soups() - soupsAtStart) / seconds)) + " a second, "
                + Counts.grouped(shown.objects().size()) + " kinds of object";
    }
}
