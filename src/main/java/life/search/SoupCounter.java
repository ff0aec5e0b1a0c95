package life.search;

import java.util.List;
import java.util.Optional;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.analysis.GrowingObject;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.library.soup.Soup;
import life.search.SearchResult.Lifespan;
import life.search.arena.ArenaCensus;

/** Adds one soup at a time to a tally: by the arena's census if that decides it, and otherwise by the full census. */
final class SoupCounter {

    /** A soup that has not settled by this generation is tested for growth. That is quicker than searching to the limit. */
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

    /**
     * Adds a soup as {@code life census} counts it. Unlike {@link Analysis#ending}, this counts a gun or a puffer without
     * checking that the board goes on growing, which is slow.
     */
    void countInFull(long number, Tally tally) {
        Moment start = new Moment(series.board(number), 0);
        Engine engine = Engine.automatic(ENGINE_BYTES);
        if (PopulationSwings.keepWidening(start, new Simulator(engine, token))) {
            tally.addUnsettled(number);
            return;
        }
        Analysis analysis = new Analysis(engine).withWatcher(token::isCancelled);
        SettlingSearch search = new SettlingSearch(start, engine);
        List<GrowingObject> growing =
                search.find(EARLY_LIMIT, token::isCancelled).isPresent() ? List.of() : analysis.growingObjects(start);
        // Something far away may yet absorb what a gun fires, but a puffer's trail stays.
        boolean neverSettles = growing.stream().anyMatch(object -> object.type() == GrowingObject.GrowthType.PUFFER);
        Optional<Settling> settling =
                neverSettles ? Optional.empty() : search.find(Analysis.DEFAULT_LIMIT, token::isCancelled);
        if (settling.isPresent()) {
            analysis.census(settling.get().ash())
                    .codedObjects()
                    .ifPresentOrElse(
                            objects ->
                                    addSettled(number, objects, settling.get().generation(), 0, tally),
                            () -> tally.addUnsettled(number));
        } else if (growing.isEmpty()) {
            tally.addUnsettled(number);
        } else {
            growing.forEach(object -> tally.addObject(object, number));
        }
    }

    private static void addSettled(
            long number, List<Classification> objects, long lifespan, long minLifespan, Tally tally) {
        for (Classification object : objects) {
            tally.addObject(object, number);
        }
        if (lifespan >= minLifespan) {
            tally.addLifespan(new Lifespan(number, lifespan));
        }
    }
}
