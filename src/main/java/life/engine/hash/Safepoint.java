package life.engine.hash;

/** Runs a callback, such as a cancellation check or a garbage collection, once every 512 nodes. */
final class Safepoint {

    private static final int INTERVAL = 512;

    private final Runnable callback;
    private long passed;
    private long nextCallback = INTERVAL;

    Safepoint(Runnable callback) {
        this.callback = callback;
    }

    /** Counts nodes, and runs the callback if 512 have been counted since it last ran. */
    void pass(int nodes) {
        passed += nodes;
        if (passed >= nextCallback) {
            nextCallback = passed + INTERVAL;
            callback.run();
        }
    }

    /** Counts nodes at a place where the callback must not run. */
    void count(int nodes) {
        passed += nodes;
    }

    long nodesPassed() {
        return passed;
    }
}
