package life.concurrent;

/**
 * Divides the heap among the window's caches. The shares add up to about two thirds of it, which leaves the rest for the
 * boards in use and the user interface. Hidden tabs have no engines or caches.
 *
 * @param engineBytes for the engine that runs the game
 * @param historyBytes for each of four stores: the active tab's rewind cache, edited boards and undo steps, and the
 *     history of all hidden tabs together
 * @param analysisBytes for each other engine. There is room for five at a time: settling, the census, and three tasks
 *     that the user has started, such as What Is This, an export, or forecasting, advancing or aiming a piece.
 */
public record MemoryBudget(long engineBytes, long historyBytes, long analysisBytes) {

    /** The share of the heap that may be in use after a collection. */
    static final double MAX_USED_SHARE = 0.72;

    private static final double COLLECT_ABOVE_SHARE = 0.85;
    private static final long MAX_HISTORY_BYTES = 256L << 20;

    /** The budget for this process's heap. */
    public static MemoryBudget ofHeap() {
        return of(Runtime.getRuntime().maxMemory());
    }

    /** For the undo steps and edited boards of one hidden tab. */
    public long hiddenHistoryBytes(int hiddenTabs) {
        return historyBytes / Math.max(1, hiddenTabs);
    }

    static MemoryBudget of(long heapBytes) {
        return new MemoryBudget(heapBytes / 3, Math.min(MAX_HISTORY_BYTES, heapBytes / 20), heapBytes / 32);
    }

    /**
     * If over 85% of the heap is used, collects garbage, and throws {@link OutOfMemoryError} if over 72% still is. That
     * stops a growing pattern while there is memory to show it and save it. The JVM itself would collect for minutes first.
     */
    public static void requireFreeMemory() {
        if (usedShare() > COLLECT_ABOVE_SHARE) {
            System.gc();
            if (usedShare() > MAX_USED_SHARE) {
                throw new OutOfMemoryError("the memory is nearly full");
            }
        }
    }

    private static double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }
}
