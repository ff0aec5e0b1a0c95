package life.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import life.core.Moment;
import life.engine.Engine;
import life.engine.Watcher;

/** An engine and the moment that it has reached, which a cancellation does not lose. */
final class Runner {

    private final Engine engine = Engine.automatic();
    private Moment moment;

    Runner(Moment start) {
        moment = start;
    }

    /** Starts from the same board at the earliest generation that has its background, so that it has room to run. */
    static Runner withRoom(Moment start) {
        return new Runner(new Moment(start.board(), start.generation() % 2));
    }

    Moment moment() {
        return moment;
    }

    /** Goes on to a generation that has not been passed. */
    Moment runTo(long generation, BooleanSupplier cancelled) {
        while (moment.generation() < generation) {
            Effort.stopIf(cancelled);
            moment = engine.advance(moment, generation - moment.generation(), cancelled::getAsBoolean);
        }
        return moment;
    }

    /** Goes on by some generations, and gives the population of each. */
    List<Long> populations(int generations, BooleanSupplier cancelled) {
        List<Long> populations = new ArrayList<>();
        moment = engine.advance(moment, generations, new Watcher() {
            @Override
            public boolean isCancelled() {
                return cancelled.getAsBoolean();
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

    /** Starts again from another moment. */
    Runner from(Moment start) {
        moment = start;
        return this;
    }
}
