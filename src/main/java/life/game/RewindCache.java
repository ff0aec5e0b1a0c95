package life.game;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import life.core.Moment;
import life.core.tree.Footprint;

/**
 * Boards that the game has passed, so that rewinding replays little. They are only a cache: the seeds of the history
 * can make any of them again. When they outgrow their budget, half are dropped, leaving the rest evenly spread.
 */
final class RewindCache {

    private static final int MOST = 4096;

    /** A moment, the seed that it grew from, and what it costs beyond the checkpoint before it. */
    private record Checkpoint(Moment moment, Moment runStart, long bytes) {}

    private final long budget;
    private final NavigableMap<Long, Checkpoint> byGeneration = new TreeMap<>();
    private long bytes;

    RewindCache(long budget) {
        this.budget = budget;
    }

    /** The latest known moment that is not after a generation. */
    Moment latestUpTo(long generation, History history) {
        Moment runStart = history.runStartOf(generation);
        return latestBetween(runStart, generation);
    }

    void add(Moment moment, History history) {
        put(moment, history.runStartOf(moment.generation()));
        while (bytes > budget || byGeneration.size() > MOST) {
            thin();
        }
    }

    /** Drops the checkpoints that are no part of a history. */
    @SuppressWarnings("ReferenceEquality") // A seed is known by identity: comparing boards would cost too much.
    void retain(History history) {
        byGeneration.entrySet().removeIf(entry -> entry.getValue().runStart != history.runStartOf(entry.getKey()));
        bytes = byGeneration.values().stream().mapToLong(Checkpoint::bytes).sum();
    }

    void clear() {
        byGeneration.clear();
        bytes = 0;
    }

    long bytes() {
        return bytes;
    }

    private Moment latestBetween(Moment runStart, long generation) {
        Map.Entry<Long, Checkpoint> before = byGeneration.floorEntry(generation);
        return before == null || before.getKey() <= runStart.generation() ? runStart : before.getValue().moment;
    }

    private void put(Moment moment, Moment runStart) {
        if (moment.generation() > runStart.generation() && !byGeneration.containsKey(moment.generation())) {
            Moment before = latestBetween(runStart, moment.generation());
            long cost = Footprint.of(moment.board().tree(), before.board().tree());
            byGeneration.put(moment.generation(), new Checkpoint(moment, runStart, cost));
            bytes += cost;
        }
    }

    private void thin() {
        List<Checkpoint> all = List.copyOf(byGeneration.values());
        long first = byGeneration.firstKey();
        long span = byGeneration.lastKey() - first;
        clear();
        if (all.size() == 1) {
            return;
        }
        long stretch = span / (all.size() / 2) + 1;
        for (Checkpoint checkpoint : all) {
            long place = (checkpoint.moment.generation() - first) / stretch;
            if (byGeneration.isEmpty() || place > (byGeneration.lastKey() - first) / stretch) {
                put(checkpoint.moment, checkpoint.runStart);
            }
        }
    }
}
