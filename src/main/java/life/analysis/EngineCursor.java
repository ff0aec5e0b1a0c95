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
final class EngineCursor {

    private final Engine engine = Engine.automatic();
    private Moment moment;

    EngineCursor(Moment start) {
        moment = start;
    }

    /** Starts from the same board at the earliest generation that has its background, so that it has room to run. */
    static EngineCursor withRoom(Moment start) {
        return new EngineCursor(new Moment(start.board(), start.generation() % 2));
    }

    Moment moment() {
        return moment;
    }

    /** Goes on to a generation that has not been passed. */
    Moment runTo(long generation, BooleanSupplier cancelled) {
        while (moment.generation() < generation) {
            WorkBudget.stopIf(cancelled);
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
    EngineCursor from(Moment start) {
        moment = start;
        return this;
    }
}
