package life.concurrent;

/**
 * Stops a growing pattern while there is still memory to show it and save it. Without this check, the JVM would collect
 * garbage for minutes before it threw an error.
 */
public final class MemoryGuard {

    /** The share of the heap that may be in use after a collection. */
    static final double MAX_LIVE_SHARE = 0.72;

    private static final double COLLECT_ABOVE_SHARE = 0.85;

    private MemoryGuard() {}

    /** If over 85% of the heap is used, collects garbage, and throws {@link OutOfMemoryError} if over 72% still is. */
    public static void requireFreeMemory() {
        if (usedShare() > COLLECT_ABOVE_SHARE) {
            System.gc();
            if (usedShare() > MAX_LIVE_SHARE) {
                throw new OutOfMemoryError("the memory is nearly full");
            }
        }
    }

    private static double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }
}
