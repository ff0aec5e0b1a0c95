package life.engine;

import life.core.Moment;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/** Helpers that the engines share. */
final class Advances {

    private Advances() {}

    /** The memory that an engine may use unless it is given a limit: half of the heap. */
    static long defaultBudget() {
        return Runtime.getRuntime().maxMemory() / 2;
    }

    /** The generation at which an advance ends. Going backwards, or past the limit, is refused. */
    static long target(Moment start, long generations) {
        if (generations < 0) {
            throw new RefusalException("cannot advance by " + generations + " generations");
        }
        if (generations > Moment.MAX_GENERATION - start.generation()) {
            throw new RefusalException("advancing " + generations + " generations from generation " + start.generation()
                    + " would pass the limit of 10^18");
        }
        return start.generation() + generations;
    }

    /** The generations until the next sample, when so many are done. Without sampling it is {@link Long#MAX_VALUE}. */
    static long toNextSample(long done, long sampleInterval) {
        return sampleInterval > 0 ? sampleInterval - done % sampleInterval : Long.MAX_VALUE;
    }

    /** Whether an advance starts from an earlier result. Boards are compared by identity, which costs nothing. */
    @SuppressWarnings("ReferenceEquality")
    static boolean isSameResult(Moment start, @Nullable Moment result) {
        return result != null && start.board() == result.board() && start.generation() == result.generation();
    }
}
