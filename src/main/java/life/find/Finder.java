package life.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import life.concurrent.Abandonable;
import life.concurrent.CancellationToken;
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
                long turn = index == open.size() - 1 ? Long.MAX_VALUE : FIRST_TURN_NANOS << round;
                long start = System.nanoTime();
                try {
                    Optional<Moment> solution =
                            search(current, () -> watcher.isCancelled() || System.nanoTime() - start > turn);
                    if (solution.isPresent()) {
                        found.add(solution.get());
                        return solution;
                    }
                    open.remove(index);
                } catch (CancellationException stopped) {
                    if (watcher.isCancelled() || Thread.currentThread().isInterrupted()) {
                        throw stopped;
                    }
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

    /** Only this thread polls the token. */
    private Optional<Moment> search(Problem problem, CancellationToken token) {
        token.throwIfCancelled();
        List<Moment> earlier = List.copyOf(found);
        int seed = searches++;
        AtomicBoolean isOver = new AtomicBoolean();
        try {
            return Abandonable.compute(
                    () -> problem.search(earlier, seed, isOver::get).map(problem::checked), token);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        } finally {
            isOver.set(true);
        }
    }
}
