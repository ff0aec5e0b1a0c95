package life.analysis;

import java.util.function.BooleanSupplier;
import life.core.Moment;
import life.engine.Engine;

/** An engine and the moment that it has reached, which a cancellation does not lose. */
final class Runner {

    private final Engine engine = Engine.automatic();
    private Moment moment;

    Runner(Moment start) {
        moment = start;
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

    /** Starts again from another moment. */
    Runner from(Moment start) {
        moment = start;
        return this;
    }
}
