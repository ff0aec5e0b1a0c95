package life.engine.hash;

/** A place in a hot recursion at which, once in many passes, there is time for chores. */
final class Checkpoint {

    private static final int INTERVAL = 512;

    private final Runnable chores;
    private int passed;

    Checkpoint(Runnable chores) {
        this.chores = chores;
    }

    /** Counts the nodes that are about to be worked on. */
    void pass(int nodes) {
        passed += nodes;
        if (passed >= INTERVAL) {
            passed = 0;
            chores.run();
        }
    }
}
