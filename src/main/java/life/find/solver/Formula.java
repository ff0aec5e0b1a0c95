package life.find.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.rule.Rule;

/**
 * Variables that are each alive or dead, the transitions between them that must obey a rule, and clauses.
 *
 * <p>A <i>literal</i> says that a variable is {@link #alive} or {@link #dead}, and a clause is literals of which one must
 * hold. The {@link Backtracker} decides variables in the order in which they were made.
 */
public final class Formula {
    /** The variable that is always dead. */
    public static final int DEAD = 0;

    /** The variable that is always alive. */
    public static final int ALIVE = 1;

    final Implications implications;

    /** The ten variables of each transition. */
    final IntList transitions = new IntList();

    /** The {@linkplain Implications state} of each transition when only the two constants are known. */
    final IntList firstStates = new IntList();

    final List<int[]> clauses = new ArrayList<>();
    final List<int[]> symmetryBreakers = new ArrayList<>();
    int variables = 2;

    public Formula(Rule rule) {
        implications = new Implications(rule);
    }

    public static int alive(int variable) {
        return 2 * variable;
    }

    public static int dead(int variable) {
        return 2 * variable + 1;
    }

    public int newVariable() {
        return variables++;
    }

    /** Requires a variable to be what the rule makes of a neighbourhood, which is nine variables in reading order. */
    public void addTransition(int[] neighbourhood, int next, boolean backgroundAlive) {
        int state = stateOf(neighbourhood, next, backgroundAlive);
        if (next > ALIVE || !isSettled(state, next)) {
            for (int position = 0; position < Implications.NEXT; position++) {
                transitions.add(neighbourhood[8 - position]);
            }
            transitions.add(next);
            firstStates.add(state);
        }
    }

    /** Whether the constants in a neighbourhood already give the constant that follows it. */
    private boolean isSettled(int state, int next) {
        int opposite = state + (next == DEAD ? 1 : -1) * Implications.WEIGHTS[Implications.NEXT];
        return implications.forced[opposite] == Implications.CONFLICT;
    }

    /** The variable for what the rule makes of a neighbourhood. It is a constant if the neighbourhood's constants decide. */
    public int successor(int[] neighbourhood, boolean backgroundAlive) {
        int next = isSettled(stateOf(neighbourhood, DEAD, backgroundAlive), DEAD)
                ? DEAD
                : isSettled(stateOf(neighbourhood, ALIVE, backgroundAlive), ALIVE) ? ALIVE : newVariable();
        addTransition(neighbourhood, next, backgroundAlive);
        return next;
    }

    private static int stateOf(int[] neighbourhood, int next, boolean backgroundAlive) {
        int state = (backgroundAlive ? 3 : 0) + Math.min(next, Implications.UNKNOWN);
        for (int variable : neighbourhood) {
            state = 3 * state + Math.min(variable, Implications.UNKNOWN);
        }
        return state;
    }

    /** Requires one of the literals to hold. */
    public void addClause(int... literals) {
        add(literals, clauses);
    }

    /** Adds a clause that only saves work: any solution can be moved, or taken in another phase, so that it holds. */
    public void addSymmetryBreaker(int... literals) {
        add(literals, symmetryBreakers);
    }

    private static void add(int[] literals, List<int[]> list) {
        if (IntStream.of(literals).noneMatch(literal -> literal == alive(ALIVE) || literal == dead(DEAD))) {
            list.add(IntStream.of(literals)
                    .filter(literal -> literal >> 1 > ALIVE)
                    .distinct()
                    .toArray());
        }
    }

    List<int[]> allClauses() {
        return Stream.concat(clauses.stream(), symmetryBreakers.stream()).toList();
    }
}
