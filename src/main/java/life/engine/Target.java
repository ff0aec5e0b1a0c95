package life.engine;

import life.core.Moment;
import life.core.error.RefusalException;

/** The generation at which an advance is to end. */
final class Target {

    private Target() {}

    /** Refuses, with a message for the user, to go backwards or past the limit. */
    static long of(Moment start, long generations) {
        if (generations < 0) {
            throw new RefusalException("cannot advance by " + generations + " generations");
        }
        if (generations > Moment.MAX_GENERATION - start.generation()) {
            throw new RefusalException("advancing " + generations + " generations from generation " + start.generation()
                    + " would pass the limit of 10^18");
        }
        return start.generation() + generations;
    }
}
