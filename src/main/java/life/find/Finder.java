package life.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;
import life.core.Moment;
import life.engine.Watcher;

/**
 * Finds one solution of a {@link Problem} after another.
 *
 * <pre>{@code
 * Optional<Moment> parent = new Finder(Problem.parent(moment, 1, 2)).next();
 * }</pre>
 *
 * <p>Each solution has been checked with {@link Board#next()}. The searches run on threads of their own and race, so
 * which solution comes first may differ between runs. A finder is for one thread at a time.
 */
public final class Finder {
    private static final long POLL_MILLISECONDS = 20;
    private static final long FIRST_TURN_NANOS = 1_000_000_000;

    private final List<Problem> problems;

    /** The problems that may still have a solution. */
    private final List<Problem> open;

    private final List<Moment> found = new ArrayList<>();
    private Problem current;
    private int searches;

    public Finder(Problem problem) {
        this(List.of(problem));
    }

    /**
     * Looks for one thing within wider and wider limits. Proving that narrow limits hold nothing can take far longer
     * than finding something in wider ones, so the problems take turns. Each round is longer, and lets one more in.
     * The widest problem's turn has no end.
     */
    public Finder(List<Problem> narrowestFirst) {
        problems = List.copyOf(narrowestFirst);
        open = new ArrayList<>(problems);
        current = open.get(0);
    }

    /** Like {@link #next(Watcher)}, and cancelled by a thread interrupt. */
    public Optional<Moment> next() {
        return next(CancellationToken.threadInterrupt()::isCancelled);
    }

    /**
     * A solution that does not contain an earlier one as a separate part. If it is empty, there is provably none within
     * the limits.
     *
     * @throws CancellationException soon after the watcher cancels
     */
    public Optional<Moment> next(Watcher watcher) {
        for (int round = 0; !open.isEmpty(); round++) {
            for (int index = 0; index < Math.min(open.size(), round + 2); ) {
                current = open.get(index);
                try {
                    Optional<Moment> solution = search(
                            current, index == open.size() - 1 ? Long.MAX_VALUE : FIRST_TURN_NANOS << round, watcher);
                    if (solution.isPresent()) {
                        found.add(solution.get());
                        return solution;
                    }
                    open.remove(index);
                } catch (TimeoutException turnIsOver) {
                    index++;
                }
            }
        }
        return Optional.empty();
    }

    /** The problem that is being searched, or that was searched last. */
    public Problem current() {
        return current;
    }

    /** The last problem that is proved to have no further solution, as are all those before it. */
    public Optional<Problem> ruledOut() {
        return problems.stream().takeWhile(problem -> !open.contains(problem)).reduce((narrower, wider) -> wider);
    }

    private Optional<Moment> search(Problem problem, long nanos, Watcher watcher) throws TimeoutException {
        List<Moment> earlier = List.copyOf(found);
        int seed = searches++;
        AtomicBoolean isOver = new AtomicBoolean();
        ExecutorService thread = DaemonExecutors.singleThread("pattern search");
        Future<Optional<Moment>> answer = thread.submit(() -> {
            Optional<Moment> solution = problem.search(earlier, seed, isOver::get);
            if (solution.isPresent() && !problem.isSolvedBy(solution.get())) {
                throw new IllegalStateException("the search for a " + problem.goal() + " gave a wrong pattern");
            }
            return solution;
        });
        try {
            for (long start = System.nanoTime(); !watcher.isCancelled(); ) {
                try {
                    return answer.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    if (System.nanoTime() - start > nanos) {
                        throw e;
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new CompletionException(e.getCause());
        } finally {
            isOver.set(true);
            thread.shutdown();
        }
        throw new CancellationException();
    }
}
