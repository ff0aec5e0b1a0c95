package life.concurrent;

/**
 * Divides the heap among the window's caches. The shares add up to about two thirds of it, which leaves the rest for the
 * boards in use and the user interface. Hidden tabs have no engines or caches.
 *
 * @param engineBytes for the engine that runs the game
 * @param historyBytes for each of four stores: the active tab's rewind cache, edited boards and undo steps, and the
 *     history of all hidden tabs together
 * @param analysisBytes for each other engine. There is room for five at a time: settling, the census, and three tasks
 *     that the user has started, such as Identify, an export, or forecasting, advancing or aiming a piece.
 */
public record MemoryBudget(long engineBytes, long historyBytes, long analysisBytes) {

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
}
