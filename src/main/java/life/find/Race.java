package life.find;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;

/** Runs each of several searches on a thread of its own. The first to finish gives the answer, and cancels the others. */
final class Race {
    private Race() {}

    static <T> T of(List<Function<CancellationToken, T>> searches, CancellationToken token) {
        CompletableFuture<T> first = new CompletableFuture<>();
        ExecutorService threads = DaemonExecutors.pool("pattern search");
        for (Function<CancellationToken, T> search : searches) {
            threads.execute(() -> {
                try {
                    first.complete(search.apply(() -> first.isDone() || token.isCancelled()));
                } catch (RuntimeException | Error e) {
                    first.completeExceptionally(e);
                }
            });
        }
        threads.shutdown();
        return first.join();
    }
}
