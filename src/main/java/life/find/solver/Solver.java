package life.find.solver;

import java.util.BitSet;
import java.util.Optional;
import life.concurrent.CancellationToken;

/** A complete search: given the time, it finds a solution or proves that there is none. */
@FunctionalInterface
public interface Solver {
    /**
     * The live variables of a solution, or nothing if there is none.
     *
     * @throws CancellationException if the token, which is polled at each conflict, is cancelled
     */
    Optional<BitSet> solve(Formula formula, CancellationToken token);
}
