package life.cli;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import life.cli.StandardStream.Destination;
import life.search.SearchResult;
import life.search.SearchResult.Find;
import life.search.SoupSearch;
import life.text.Counts;

/**
 * Reports on a running search to standard error: rare finds, a rule that explodes, and the progress. On a console the
 * progress is a status line, and in a log it is one line a minute.
 */
final class SearchProgress implements AutoCloseable {

    private static final long LOG_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final ProgressLine line;
    private final boolean isLog;
    private final SoupSearch search;
    private final Optional<Long> goal;
    private final LongSupplier clock;
    private final long started;
    private final long soupsAtStart;
    private SearchResult shown;
    private long logged;
    private boolean explosionReported;

    /** The goal is the size of the range, if it has an end. The clock counts nanoseconds. */
    SearchProgress(Terminal terminal, SoupSearch search, Optional<Long> goal, LongSupplier clock) {
        this.line = new ProgressLine(terminal, clock);
        this.isLog = terminal.err().destination() != Destination.CONSOLE;
        this.search = search;
        this.goal = goal;
        this.clock = clock;
        this.started = clock.getAsLong();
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
        if (isLog && clock.getAsLong() - logged >= LOG_NANOS) {
            logged = clock.getAsLong();
            line.warn(status());
        }
    }

    private String status() {
        double seconds = (clock.getAsLong() - started) / 1e9;
        String soups = goal.map(size -> Counts.grouped(size - search.remaining()) + " of " + Counts.grouped(size))
                .orElse(Counts.grouped(shown.soups()));
        return soups + " soups, " + Counts.grouped(Math.round((shown.soups() - soupsAtStart) / seconds)) + " a second, "
                + Counts.grouped(shown.objects().size()) + " kinds of object";
    }

    @Override
    public void close() {
        line.close();
    }
}
