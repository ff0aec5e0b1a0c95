package life.find.solver;

import java.util.BitSet;
import java.util.Optional;
import life.concurrent.CancellationToken;

/** Depth-first search in the order of the variables, dead first. It is the quicker search for oscillators and spaceships. */
public final class Backtracker {
    private Backtracker() {}

    /** The live variables of a solution, or nothing if there is none. */
    public static Optional<BitSet> solve(Formula formula, CancellationToken token) {
        Propagator cells = new Propagator(formula);
        int variable = 0;
        while (true) {
            if (cells.propagate()) {
                while (variable < cells.variables && cells.isAssigned(variable)) {
                    variable++;
                }
                if (variable == cells.variables) {
                    return Optional.of(cells.solution());
                }
                cells.decide(Formula.dead(variable));
            } else if (cells.level == 0) {
                return Optional.empty();
            } else {
                token.throwIfCancelled();
                variable = cells.trail[cells.endOf(cells.level - 1)] >> 1;
                cells.backtrack(cells.level - 1);
                cells.imply(Formula.alive(variable), Propagator.NO_REASON, 0);
            }
        }
    }
}
