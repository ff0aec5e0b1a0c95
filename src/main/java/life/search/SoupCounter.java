package life.search;

import java.util.Optional;
import life.analysis.Census;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.search.SearchResult.Lifespan;

/** Finds the objects of one soup at a time. Each thread has its own. */
final class SoupCounter {

    private final SoupSeries series;
    private final CancellationToken token;

    SoupCounter(SoupSeries series, CancellationToken token) {
        this.series = series;
        this.token = token;
    }

    /** Adds a soup to a tally. A lifespan below the minimum may be left out. A cancellation adds nothing. */
    void count(long soup, long minLifespan, Tally tally) {
        Engine engine = Engine.automatic();
        Optional<Moment> settled = new SettlingSearch(new Moment(series.board(soup), 0), engine)
                .find(SettlingSearch.DEFAULT_LIMIT, token)
                .map(Settling::moment);
        Optional<Census> census = settled.map(moment -> Census.of(moment, engine, token));
        if (census.isEmpty() || !census.get().unsettled().isEmpty()) {
            tally.addUnsettled(soup);
            return;
        }
        for (Census.ObjectCount entry : census.get().entries()) {
            for (int i = 0; i < entry.count(); i++) {
                tally.addObject(
                        String.valueOf(entry.classification().apgcode()),
                        entry.classification().name(),
                        soup);
            }
        }
        if (settled.orElseThrow().generation() >= minLifespan) {
            tally.addLifespan(new Lifespan(soup, settled.orElseThrow().generation()));
        }
    }
}
