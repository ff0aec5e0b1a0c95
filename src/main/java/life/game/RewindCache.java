package life.game;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import life.core.Moment;
import life.core.tools.BoardMemory;

/**
 * Caches boards that the game has passed, so that rewinding replays few generations. When it exceeds its budget or 4,096
 * boards, half are dropped and the rest stay evenly spread.
 */
final class RewindCache {

    private static final int MAX_BOARDS = 4096;

    /** A board, the start of its run, and the memory that it does not share with the cached board before it. */
    private record CachedBoard(Moment moment, Moment runStart, long bytes) {}

    private final long budget;
    private final NavigableMap<Long, CachedBoard> byGeneration = new TreeMap<>();
    private long bytes;

    RewindCache(long budget) {
        this.budget = budget;
    }

    /** The latest cached board of a run at or before a generation, or else the start of the run. */
    Moment latestBetween(Moment runStart, long generation) {
        Map.Entry<Long, CachedBoard> before = byGeneration.floorEntry(generation);
        return before == null || before.getKey() <= runStart.generation() ? runStart : before.getValue().moment;
    }

    void add(Moment moment, History history) {
        put(moment, history.runStartOf(moment.generation()));
        while (bytes > budget || byGeneration.size() > MAX_BOARDS) {
            thin();
        }
    }

    /** Drops the boards that are not in a history, after an edit or an undo. */
    @SuppressWarnings("ReferenceEquality") // Comparing the cells would be too slow.
    void retain(History history) {
        byGeneration.entrySet().removeIf(entry -> entry.getValue().runStart != history.runStartOf(entry.getKey()));
        bytes = byGeneration.values().stream().mapToLong(CachedBoard::bytes).sum();
    }

    void clear() {
        byGeneration.clear();
        bytes = 0;
    }

    private void put(Moment moment, Moment runStart) {
        if (moment.generation() > runStart.generation() && !byGeneration.containsKey(moment.generation())) {
            Moment before = latestBetween(runStart, moment.generation());
            long cost = BoardMemory.bytesBeyond(moment.board(), before.board());
            byGeneration.put(moment.generation(), new CachedBoard(moment, runStart, cost));
            bytes += cost;
        }
    }

    private void thin() {
        List<CachedBoard> all = List.copyOf(byGeneration.values());
        long first = byGeneration.firstKey();
        long span = byGeneration.lastKey() - first;
        clear();
        if (all.size() == 1) {
            return;
        }
        long interval = span / (all.size() / 2) + 1;
        for (CachedBoard cached : all) {
            long place = (cached.moment.generation() - first) / interval;
            if (byGeneration.isEmpty() || place > (byGeneration.lastKey() - first) / interval) {
                put(cached.moment, cached.runStart);
            }
        }
    }
}
