package life.search;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;
import life.search.arena.ArenaCensus;

/**
 * Searches a range of soups on several threads. To pause, cancel the token given to {@link #start}; to resume, start
 * again. {@link #result} may be called at any time, from any thread.
 *
 * <p>Each thread claims a batch of soups, counts them in a tally of its own, and adds that to the total. Batches finish
 * in any order, so a result taken during a search may have gaps between its ranges, which a later run fills.
 */
public final class SoupSearch {

    /** A batch doubles in size while it takes less than this, and halves otherwise. It does not affect the result. */
    private static final long BATCH_NANOS = 20_000_000;

    private static final int MAX_BATCH = 256;
    private static final int SOUPS_WORTH_WARMING_UP = 5000;
    private static final Executor THREADS = DaemonExecutors.pool("soup search");

    private final SoupSeries series;
    private final SoupRange range;
    private final ArenaCensus.Factory arenas;
    private final Tally total = new Tally();

    /** The soups that have been counted, or that a thread is working on. */
    private List<SoupRange> claimed = List.of();

    private boolean running;

    /** A search that adds to a result, which may be {@link SearchResult#empty}, the soups of a range that it lacks. */
    public SoupSearch(SearchResult start, SoupRange range) {
        this.series = start.series();
        this.range = range;
        this.arenas = new ArenaCensus.Factory(series.rule());
        total.add(start);
    }

    /** One thread for each processor. */
    public static int defaultThreads() {
        return Runtime.getRuntime().availableProcessors();
    }

    /**
     * Starts or resumes the search in the background. The future completes when all threads have stopped: normally if
     * the range is done or the token is cancelled, and exceptionally if a thread fails.
     *
     * @throws IllegalStateException if the future of an earlier start has not completed
     */
    public synchronized CompletableFuture<Void> start(int threads, CancellationToken token) {
        if (running) {
            throw new IllegalStateException("the search is already running");
        }
        running = true;
        claimed = total.ranges();
        if (remaining() >= SOUPS_WORTH_WARMING_UP) {
            arenas.warmUp();
        }
        AtomicBoolean failed = new AtomicBoolean();
        CancellationToken stop = () -> failed.get() || token.isCancelled();
        CompletableFuture<?>[] workers = Stream.generate(() -> CompletableFuture.runAsync(() -> work(stop), THREADS)
                        .whenComplete((done, failure) -> failed.compareAndSet(false, failure != null)))
                .limit(threads)
                .toArray(CompletableFuture<?>[]::new);
        return CompletableFuture.allOf(workers).whenComplete((done, failure) -> stopped());
    }

    /** Everything that has been counted so far. */
    public synchronized SearchResult result() {
        return total.toResult(series);
    }

    /** How many soups of the range have not been counted yet. */
    public synchronized long remaining() {
        return range.without(total.ranges()).stream().mapToLong(SoupRange::size).sum();
    }

    private void work(CancellationToken token) {
        SoupCounter counter = new SoupCounter(series, arenas.create(token), token);
        int size = 1;
        for (Optional<SoupRange> batch = claim(size); batch.isPresent() && !token.isCancelled(); batch = claim(size)) {
            long started = System.nanoTime();
            add(count(batch.get(), counter, token));
            size = System.nanoTime() - started < BATCH_NANOS ? Math.min(2 * size, MAX_BATCH) : Math.max(size / 2, 1);
        }
    }

    /** The result of a batch, or of the part of it that was finished before a cancellation. */
    private SearchResult count(SoupRange batch, SoupCounter counter, CancellationToken token) {
        Tally tally = new Tally();
        long minLifespan = shortestListedLifespan();
        long soup = batch.first();
        try {
            for (; soup <= batch.last() && !token.isCancelled(); soup++) {
                counter.count(soup, minLifespan, tally);
            }
        } catch (CancellationException e) {
            // The unfinished soup has added nothing to the tally.
        }
        if (soup > batch.first()) {
            tally.addRange(new SoupRange(batch.first(), soup - 1));
        }
        return tally.toResult(series);
    }

    private synchronized Optional<SoupRange> claim(int size) {
        Optional<SoupRange> batch = range.without(claimed).stream()
                .findFirst()
                .map(free -> new SoupRange(free.first(), Math.min(free.last(), free.first() + size - 1)));
        claimed = SoupRange.union(claimed, batch.stream().toList());
        return batch;
    }

    private synchronized long shortestListedLifespan() {
        return total.shortestListedLifespan();
    }

    private synchronized void add(SearchResult batch) {
        total.add(batch);
    }

    private synchronized void stopped() {
        running = false;
    }
}
