package life.engine.hash;

/** A place in a hot recursion at which, once in many passes, there is time for callback. */
final class Safepoint {

    private static final int INTERVAL = 512;

    private final Runnable callback;
    private int passed;

    Safepoint(Runnable callback) {
        this.callback = callback;
    }

    /** Counts the nodes that are about to be worked on. */
    void pass(int nodes) {
        passed += nodes;
        if (passed >= INTERVAL) {
            passed = 0;
            callback.run();
        }
    }
}
