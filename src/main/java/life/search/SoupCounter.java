package life.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import life.analysis.Census;
import life.analysis.Classification;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.growth.GrowingObject;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.library.soup.Soup;
import life.search.SearchResult.Lifespan;
import life.search.arena.ArenaCensus;

/** Adds one soup at a time to a tally: by the arena's census if that decides it, and otherwise by the full census. */
final class SoupCounter {

    /** A soup that has not settled by this generation is tested for growth, which is quicker than to search on. */
    private static final long EARLY_LIMIT = 4000;

    /** Enough for the largest board that a census follows. Every thread may be running one at the same time. */
    private static final long ENGINE_BYTES = 128L << 20;

    private final SoupSeries series;
    private final ArenaCensus arena;
    private final CancellationToken token;

    SoupCounter(SoupSeries series, ArenaCensus arena, CancellationToken token) {
        this.series = series;
        this.arena = arena;
        this.token = token;
    }

    /** Adds a soup. A lifespan below the minimum may be left out. If it is cancelled, it has added nothing. */
    void count(long number, long minLifespan, Tally tally) {
        Soup soup = series.soup(number);
        switch (arena.run(soup)) {
            case SETTLED ->
                addSettled(number, arena.objects(), arena.settlingGeneration(soup, minLifespan), minLifespan, tally);
            case EXPLODED -> tally.addUnsettled(number);
            case UNDECIDED -> countInFull(number, tally);
        }
    }

    /** Adds a soup as {@code life census} counts it. */
    void countInFull(long number, Tally tally) {
        Moment start = new Moment(series.board(number), 0);
        Engine engine = Engine.automatic(ENGINE_BYTES);
        SettlingSearch search = new SettlingSearch(start, engine, Engine.automatic(ENGINE_BYTES));
        List<GrowingObject> growing = search.find(EARLY_LIMIT, token).isPresent()
                ? List.of()
                : GrowingObject.findAll(start, SettlingSearch.DEFAULT_LIMIT, Engine.automatic(ENGINE_BYTES), token);
        // Something far away may yet absorb what a gun fires, but a puffer's trail stays.
        boolean neverSettles = growing.stream().anyMatch(object -> object.type() == GrowingObject.Type.PUFFER);
        Optional<Settling> settling =
                neverSettles ? Optional.empty() : search.find(SettlingSearch.DEFAULT_LIMIT, token);
        if (settling.isPresent()) {
            addCensus(number, settling.get().moment(), engine, tally);
        } else if (growing.isEmpty()) {
            tally.addUnsettled(number);
        } else {
            growing.forEach(object -> tally.addObject(object.apgcode(), object.name(), number));
        }
    }

    private void addCensus(long number, Moment settled, Engine engine, Tally tally) {
        Census.of(settled, engine, token)
                .codedObjects()
                .ifPresentOrElse(
                        objects -> addSettled(number, objects, settled.generation(), 0, tally),
                        () -> tally.addUnsettled(number));
    }

    private static void addSettled(
            long number, List<Classification> objects, long lifespan, long minLifespan, Tally tally) {
        for (Classification object : objects) {
            tally.addObject(Objects.requireNonNull(object.apgcode()), object.name(), number);
        }
        if (lifespan >= minLifespan) {
            tally.addLifespan(new Lifespan(number, lifespan));
        }
    }
}
