package life.find.solver;

import java.util.BitSet;

/** Derives a clause from a conflict: the one at the first unique implication point, without its redundant literals. */
final class ConflictAnalysis {
    private static final byte IMPLIED = 1;
    private static final byte NOT_IMPLIED = 2;
    private static final int MAX_DEPTH = 100;

    /** The literals of the clause. The first is the only one of the conflict's level, and the second has the next highest. */
    final IntList clause = new IntList();

    /** The number of levels in the clause, apart from the conflict's. */
    int glue;

    private final Propagator cells;
    private final ActivityHeap activities;

    /** For each variable, whether the clause's variables are known to imply its value. */
    private final byte[] marks;

    private final IntList marked = new IntList();
    private final IntList causes = new IntList();
    private final BitSet levelsInClause = new BitSet();

    ConflictAnalysis(Propagator cells, ActivityHeap activities) {
        this.cells = cells;
        this.activities = activities;
        this.marks = new byte[cells.variables];
    }

    /** Fills {@link #clause}, and returns the level at which it forces its first literal. */
    int analyse() {
        resolve();
        minimise();
        while (marked.size > 0) {
            marks[marked.items[--marked.size]] = 0;
        }
        int[] literals = clause.items;
        levelsInClause.clear();
        for (int i = 1; i < clause.size; i++) {
            int literal = literals[i];
            levelsInClause.set(cells.levels[literal >> 1]);
            if (cells.levels[literal >> 1] > cells.levels[literals[1] >> 1]) {
                literals[i] = literals[1];
                literals[1] = literal;
            }
        }
        glue = levelsInClause.cardinality();
        return clause.size == 1 ? 0 : cells.levels[literals[1] >> 1];
    }

    /** Replaces the latest variable by its causes, until only one of the conflict's level is left. */
    private void resolve() {
        clause.size = 1;
        levelsInClause.clear();
        int variable = Propagator.CONFLICT;
        int index = cells.assigned;
        int pending = 0;
        do {
            if (cells.reasons[variable] > 0) {
                cells.clauses.markUsed(cells.reasons[variable]);
            }
            cells.explain(variable, causes);
            while (causes.size > 0) {
                int cause = causes.items[--causes.size];
                if (marks[cause] == 0) {
                    mark(cause, IMPLIED);
                    activities.bump(cause);
                    if (cells.levels[cause] == cells.level) {
                        pending++;
                    } else {
                        clause.add(
                                cells.values[Formula.alive(cause)] == Propagator.TRUE
                                        ? Formula.dead(cause)
                                        : Formula.alive(cause));
                        levelsInClause.set(cells.levels[cause]);
                    }
                }
            }
            do {
                variable = cells.trail[--index] >> 1;
            } while (marks[variable] == 0);
        } while (--pending > 0);
        clause.items[0] = cells.trail[index] ^ 1;
    }

    private void minimise() {
        int kept = 1;
        for (int i = 1; i < clause.size; i++) {
            if (!causesAreImplied(clause.items[i] >> 1, 0)) {
                clause.items[kept++] = clause.items[i];
            }
        }
        clause.size = kept;
    }

    private boolean causesAreImplied(int variable, int depth) {
        if (cells.reasons[variable] == Propagator.NO_REASON
                || !levelsInClause.get(cells.levels[variable])
                || depth > MAX_DEPTH) {
            return false;
        }
        int start = causes.size;
        cells.explain(variable, causes);
        boolean implied = true;
        for (int i = start; implied && i < causes.size; i++) {
            int cause = causes.items[i];
            if (marks[cause] == 0) {
                mark(cause, causesAreImplied(cause, depth + 1) ? IMPLIED : NOT_IMPLIED);
            }
            implied = marks[cause] == IMPLIED;
        }
        causes.size = start;
        return implied;
    }

    private void mark(int variable, byte mark) {
        marks[variable] = mark;
        marked.add(variable);
    }
}
