package life.concurrent;

/**
 * Divides the heap among the window's caches. The shares add up to about two thirds of it, which leaves the rest for the
 * boards in use and the user interface. They are for the active tab: hidden tabs have no engines or caches.
 *
 * @param engineBytes for the engine that runs the game
 * @param historyBytes for each of three stores: the rewind cache, the edited boards of the history, and undo
 * @param analysisBytes for each of five engines: settling, the census, Identify, What Happens and GIF export
 */
public record MemoryBudget(long engineBytes, long historyBytes, long analysisBytes) {

    private static final long MAX_HISTORY_BYTES = 256L << 20;

    /** The budget for this process's heap. */
    public static MemoryBudget ofHeap() {
        return of(Runtime.getRuntime().maxMemory());
    }

    /** For the undo steps and edited boards of one hidden tab. All hidden tabs together get as much as one store. */
    public long hiddenHistoryBytes(int hiddenTabs) {
        return historyBytes / Math.max(1, hiddenTabs);
    }

    static MemoryBudget of(long heapBytes) {
        return new MemoryBudget(heapBytes / 3, Math.min(MAX_HISTORY_BYTES, heapBytes / 16), heapBytes / 32);
    }
}
