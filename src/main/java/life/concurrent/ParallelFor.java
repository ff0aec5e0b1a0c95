package life.concurrent;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * A parallel loop over the slots of an engine's array of tiles. Its workers are the calling thread, and helper tasks in
 * the common pool.
 *
 * <p>A generation can take less time than waking a thread. So a helper does not sleep between loops: it keeps checking
 * for the next one, and ends if none comes within 0.2 ms.
 *
 * <p>A loop is split into parts, which the workers claim atomically, so the caller never waits for a helper that has not
 * started. Each worker starts at the same part every time, which keeps its tiles in its own core's cache. Waiting
 * threads yield, because the JIT compiler or a helper may need the core.
 */
@SuppressWarnings("ThreadPriorityCheck") // Yielding only saves time; nothing depends on it.
public final class ParallelFor {

    private static final int PARTS_PER_WORKER = 8;
    private static final long SPIN_NANOS = 200_000;

    /** The loop body, for slots {@code from} up to {@code to}. No two threads have the same worker number at a time. */
    @FunctionalInterface
    public interface Task {
        void run(int worker, int from, int to);
    }

    private final int size;
    private final int tilesPerWorker;
    private final AtomicIntegerArray helping;
    private volatile @Nullable Loop current;

    /** Uses at most {@code size} workers, the caller included, and at most one per {@code tilesPerWorker} tiles. */
    public ParallelFor(int size, int tilesPerWorker) {
        this.size = size;
        this.tilesPerWorker = tilesPerWorker;
        this.helping = new AtomicIntegerArray(size);
    }

    public int size() {
        return size;
    }

    /**
     * Runs a task over all the slots, of which {@code tiles} have work to do, and returns when it is finished.
     *
     * @return the number of workers that may have taken part; the caller is worker 0
     */
    public int run(int slots, int tiles, Task task) {
        int workers = Math.min(size, tiles / tilesPerWorker);
        if (workers <= 1) {
            task.run(0, 0, slots);
            return 1;
        }
        Loop loop = new Loop(task, slots, workers);
        current = loop;
        for (int worker = 1; worker < workers; worker++) {
            startHelper(worker);
        }
        loop.work(0);
        loop.awaitEnd();
        current = null;
        loop.rethrowFailure();
        return workers;
    }

    private void startHelper(int worker) {
        if (helping.get(worker) == 0) {
            helping.set(worker, 1);
            ForkJoinPool.commonPool().execute(() -> help(worker));
        }
    }

    private void help(int worker) {
        for (Loop loop = nextLoop(worker, null); loop != null; loop = nextLoop(worker, loop)) {
            loop.work(worker);
        }
        helping.set(worker, 0);
    }

    private @Nullable Loop nextLoop(int worker, @Nullable Loop last) {
        for (long start = System.nanoTime(); System.nanoTime() - start < SPIN_NANOS; Thread.yield()) {
            Loop loop = current;
            if (loop != null && loop != last && worker < loop.workers) {
                return loop;
            }
        }
        return null;
    }

    private static final class Loop {

        private final Task task;
        private final long slots;
        private final int workers;
        private final int parts;
        private final AtomicIntegerArray claimed;
        private final AtomicInteger unfinished;
        private volatile @Nullable Throwable failure;

        Loop(Task task, int slots, int workers) {
            this.task = task;
            this.slots = slots;
            this.workers = workers;
            this.parts = workers * PARTS_PER_WORKER;
            this.claimed = new AtomicIntegerArray(parts);
            this.unfinished = new AtomicInteger(parts);
        }

        void work(int worker) {
            int finished = 0;
            for (int i = 0; i < parts; i++) {
                int part = (worker * PARTS_PER_WORKER + i) % parts;
                if (claimed.get(part) == 0 && claimed.compareAndSet(part, 0, 1)) {
                    run(worker, part);
                    finished++;
                }
            }
            unfinished.addAndGet(-finished);
        }

        private void run(int worker, int part) {
            try {
                task.run(worker, (int) (slots * part / parts), (int) (slots * (part + 1) / parts));
            } catch (RuntimeException | Error e) {
                failure = e;
            }
        }

        void awaitEnd() {
            while (unfinished.get() > 0) {
                Thread.yield();
            }
        }

        void rethrowFailure() {
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
        }
    }
}
