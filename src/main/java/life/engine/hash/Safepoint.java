package life.engine.hash;

/** Runs a callback, such as a cancellation check or a garbage collection, once every 512 nodes. */
final class Safepoint {

    private static final int INTERVAL = 512;

    private final Runnable callback;
    private int passed;

    Safepoint(Runnable callback) {
        this.callback = callback;
    }

    /** Counts nodes, and runs the callback if 512 have been counted since it last ran. */
    void pass(int nodes) {
        passed += nodes;
        if (passed >= INTERVAL) {
            passed = 0;
            callback.run();
        }
    }
}
