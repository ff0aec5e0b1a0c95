package life.game;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;
import java.util.concurrent.TimeUnit;

/**
 * Threads that do not keep the process alive. Once shut down they ignore further tasks, since events go on arriving
 * while a window closes.
 */
public final class Daemons {

    private Daemons() {}

    /** One thread, which takes its tasks in order. */
    public static ScheduledExecutorService thread(String name) {
        return new ScheduledThreadPoolExecutor(1, named(name), new DiscardPolicy());
    }

    /** As many threads as there are tasks. */
    public static ExecutorService pool(String name) {
        return new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), named(name), new DiscardPolicy());
    }

    /** Shuts threads down, and waits at most some seconds for the tasks that they already have. */
    public static void finish(ExecutorService threads, long seconds) {
        threads.shutdown();
        try {
            threads.awaitTermination(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
