package life.concurrent;

/**
 * Stops a growing pattern while there is still memory to show it and save it. Left to itself, the JVM would collect
 * garbage for minutes on end before it gave up.
 */
public final class MemoryGuard {

    private static final double SUSPICIOUS = 0.85;
    private static final double FULL = 0.72;

    private MemoryGuard() {}

    /** Throws {@link OutOfMemoryError} if the heap is nearly full of what is still in use. */
    public static void require() {
        if (usedShare() > SUSPICIOUS) {
            System.gc();
            if (usedShare() > FULL) {
                throw new OutOfMemoryError("the heap is nearly full");
            }
        }
    }

    private static double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }
}
