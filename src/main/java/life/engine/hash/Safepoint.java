package life.engine.hash;

/** Runs a callback, such as a cancellation check or a garbage collection, once every 1024 nodes. */
final class Safepoint {

    private static final int INTERVAL = 1024;

    private final Runnable callback;
    private long passed;

    Safepoint(Runnable callback) {
        this.callback = callback;
    }

    /** Counts a node. */
    void pass() {
        if (++passed % INTERVAL == 0) {
            callback.run();
        }
    }

    long nodesPassed() {
        return passed;
    }
}
