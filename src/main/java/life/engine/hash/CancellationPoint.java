package life.engine.hash;

import java.util.function.BooleanSupplier;

/** The way out of long work. It is checked only where the tables are whole, so that all they hold stays true. */
final class CancellationPoint {

    private BooleanSupplier cancelled = () -> false;

    /** Does the work unless it is cancelled first, and says whether it was finished. */
    boolean attempt(Runnable work, BooleanSupplier isCancelled) {
        cancelled = isCancelled;
        try {
            work.run();
            return true;
        } catch (Interrupted e) {
            return false;
        } finally {
            cancelled = () -> false;
        }
    }

    void check() {
        if (cancelled.getAsBoolean()) {
            throw new Interrupted();
        }
    }

    private static final class Interrupted extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
