package life.analysis.settle;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.engine.Watcher;

/** An engine and the moment that it has reached. A cancelled run keeps its progress, so that searches can resume. */
public final class EngineCursor {

    private final Engine engine;
    private Moment moment;

    public EngineCursor(Engine engine, Moment start) {
        this.engine = engine;
        this.moment = start;
    }

    public Moment moment() {
        return moment;
    }

    /** Advances to a generation. It does nothing if that generation has been reached or passed. */
    public Moment runTo(long generation, CancellationToken token) {
        while (moment.generation() < generation) {
            token.throwIfCancelled();
            moment = engine.advance(moment, generation - moment.generation(), token::isCancelled);
        }
        return moment;
    }

    /** Advances by some generations, and returns the population after each. */
    public List<Long> populations(int generations, CancellationToken token) {
        List<Long> populations = new ArrayList<>();
        moment = engine.advance(moment, generations, new Watcher() {
            @Override
            public boolean isCancelled() {
                return token.isCancelled();
            }

            @Override
            public long sampleInterval() {
                return 1;
            }

            @Override
            public void sampled(long generation, BigInteger population) {
                populations.add(population.longValue());
            }
        });
        if (populations.size() < generations) {
            throw new CancellationException();
        }
        return populations;
    }

    /** Moves this cursor to another moment, and returns it. */
    public EngineCursor from(Moment start) {
        moment = start;
        return this;
    }
}
