package life.find.solver;

import java.util.BitSet;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import life.concurrent.CancellationToken;

/**
 * Conflict-driven clause learning, as in a SAT solver. It is the quicker search for parents, still lifes and eaters.
 *
 * <p>Decisions follow the longest assignment so far that had no conflict, and the search restarts only when it deletes
 * clauses. On parents, both were measured to be much faster than saved phases alone and frequent restarts.
 */
public final class ClauseLearner {
    private static final int FIRST_INTERVAL = 2000;
    private static final int INTERVAL_GROWTH = 100;

    private final Propagator cells;
    private final ActivityHeap undecided;
    private final ConflictAnalysis analysis;

    /** For each variable, the literal that it had last. */
    private final int[] latest;

    /** For each variable, its literal in the longest assignment that had it, or 0. */
    private final int[] best;

    private int longest;

    private ClauseLearner(Formula formula, int seed) {
        cells = new Propagator(formula);
        undecided =
                new ActivityHeap(cells.variables, seed == 0 ? 0 : new SplittableRandom(seed).nextInt(cells.variables));
        analysis = new ConflictAnalysis(cells, undecided);
        latest = IntStream.range(0, cells.variables).map(Formula::dead).toArray();
        best = new int[cells.variables];
    }

    /** The seed chooses the variable at which it starts. Some starts are far luckier than others. */
    public static Solver withSeed(int seed) {
        return (formula, token) -> new ClauseLearner(formula, seed).solve(token);
    }

    private Optional<BitSet> solve(CancellationToken token) {
        long interval = FIRST_INTERVAL;
        long conflicts = 0;
        while (true) {
            if (!cells.propagate()) {
                if (cells.level == 0) {
                    return Optional.empty();
                }
                token.throwIfCancelled();
                conflicts++;
                noteBest();
                learn();
            } else if (conflicts >= interval || cells.clauses.isFull()) {
                backtrack(0);
                cells.clauses.reduce();
                conflicts = 0;
                interval += INTERVAL_GROWTH;
            } else if (!decide()) {
                return Optional.of(cells.solution());
            }
        }
    }

    /** Returns false if every variable is assigned. */
    private boolean decide() {
        while (!undecided.isEmpty()) {
            int variable = undecided.removeFirst();
            if (!cells.isAssigned(variable)) {
                cells.decide(best[variable] != 0 ? best[variable] : latest[variable]);
                return true;
            }
        }
        return false;
    }

    private void noteBest() {
        int consistent = cells.endOf(cells.level - 1);
        if (consistent > longest) {
            longest = consistent;
            for (int i = 0; i < consistent; i++) {
                best[cells.trail[i] >> 1] = cells.trail[i];
            }
        }
    }

    private void learn() {
        backtrack(analysis.analyse());
        IntList clause = analysis.clause;
        int reason = clause.size == 1
                ? Propagator.NO_REASON
                : cells.clauses.add(clause.items, 0, clause.size, analysis.glue, 1);
        cells.imply(clause.items[0], reason, 0);
        undecided.decay();
    }

    private void backtrack(int level) {
        if (level < cells.level) {
            for (int i = cells.endOf(level); i < cells.assigned; i++) {
                latest[cells.trail[i] >> 1] = cells.trail[i];
                undecided.add(cells.trail[i] >> 1);
            }
            cells.backtrack(level);
        }
    }
}
