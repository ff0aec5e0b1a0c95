package life.concurrent;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;
import java.util.concurrent.TimeUnit;

/**
 * Creates executors whose threads do not keep the process alive, and end when idle. An exception that a task throws
 * goes to the uncaught exception handler. After shutdown, new tasks are ignored, because events keep arriving while a
 * window closes.
 */
public final class DaemonExecutors {

    private static final long IDLE_SECONDS = 60;

    private DaemonExecutors() {}

    /** Runs tasks one at a time, in order. */
    public static ExecutorService singleThread(String name) {
        return create(name, 1, new LinkedBlockingQueue<>());
    }

    /** Runs each task at once, on a new thread if none is free. */
    public static ExecutorService pool(String name) {
        return create(name, Integer.MAX_VALUE, new SynchronousQueue<>());
    }

    /** Shuts executors down, and waits at most this many seconds in total for the tasks that they already have. */
    public static void shutDownAndWait(List<ExecutorService> executors, long seconds) {
        executors.forEach(ExecutorService::shutdown);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        try {
            for (ExecutorService executor : executors) {
                executor.awaitTermination(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static ExecutorService create(String name, int maxThreads, BlockingQueue<Runnable> queue) {
        ThreadFactory daemons = task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
        return new ThreadPoolExecutor(
                0, maxThreads, IDLE_SECONDS, TimeUnit.SECONDS, queue, daemons, new DiscardPolicy());
    }
}
