package life.find.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A partial assignment of a formula's variables, which finds all that the rule and the clauses force, and can be undone.
 *
 * <p>The rule needs no clauses. Each transition keeps its {@linkplain Implications state}, and a table says what that
 * forces. The clause that would have forced it is worked out only if {@link #explain} is asked.
 */
final class Propagator {
    static final byte TRUE = 1;
    static final byte FALSE = -1;

    /** The reason of a decision. Any other reason is a clause, or the complement of a transition's number. */
    static final int NO_REASON = 0;

    /** Stands for a conflict in {@link #reasons} and {@link #explain}. This constant variable needs no reason itself. */
    static final int CONFLICT = Formula.DEAD;

    final int variables;
    final Clauses clauses;

    /** For each literal: true, false, or 0 if it is unassigned. */
    final byte[] values;

    /** For each assigned variable, how many decisions had been made when it was assigned. */
    final int[] levels;

    final int[] reasons;

    /** The true literals, in the order of their assignment. */
    final int[] trail;

    int assigned;
    int level;

    private final Implications implications;
    private final int[] transitions;
    private final int[] states;

    /** For each variable, pairs of a transition that has it and the weight of its position there. */
    private final int[][] occurrences;

    /** For each variable that a transition forced, the state that its other value would have given that transition. */
    private final int[] brokenStates;

    private final int[] levelStarts;
    private final int[] trailIndexes;
    private final int[] latestFirst = new int[Implications.POSITIONS];
    private int propagated;
    private boolean hasConflict;

    Propagator(Formula formula) {
        variables = formula.variables;
        clauses = new Clauses(variables);
        values = new byte[2 * variables];
        levels = new int[variables];
        reasons = new int[variables];
        trail = new int[variables];
        brokenStates = new int[variables];
        levelStarts = new int[variables];
        trailIndexes = new int[variables];
        implications = formula.implications;
        transitions = formula.transitions.items;
        states = formula.firstStates.toArray();
        occurrences = occurrencesIn(formula);

        values[Formula.dead(Formula.DEAD)] = values[Formula.alive(Formula.ALIVE)] = TRUE;
        values[Formula.alive(Formula.DEAD)] = values[Formula.dead(Formula.ALIVE)] = FALSE;
        for (int[] clause : formula.allClauses()) {
            if (clause.length > 1) {
                clauses.add(clause, 0, clause.length, 0, 0);
            } else {
                imply(clause.length == 0 ? Formula.alive(Formula.DEAD) : clause[0], NO_REASON, 0);
            }
        }
        for (int transition = 0; transition < states.length; transition++) {
            applyRule(transition, states[transition]);
        }
    }

    private static int[][] occurrencesIn(Formula formula) {
        IntList[] lists = new IntList[formula.variables];
        Arrays.setAll(lists, variable -> new IntList());
        for (int i = 0; i < formula.transitions.size; i++) {
            int variable = formula.transitions.items[i];
            if (variable > Formula.ALIVE) {
                lists[variable].add(i / Implications.POSITIONS);
                lists[variable].add(Implications.WEIGHTS[i % Implications.POSITIONS]);
            }
        }
        return Stream.of(lists).map(IntList::toArray).toArray(int[][]::new);
    }

    boolean isAssigned(int variable) {
        return values[Formula.alive(variable)] != 0;
    }

    /** The variables that are alive. */
    BitSet solution() {
        BitSet alive = new BitSet();
        IntStream.range(0, variables)
                .filter(v -> values[Formula.alive(v)] == TRUE)
                .forEach(alive::set);
        return alive;
    }

    /** Starts a level. */
    void decide(int literal) {
        levelStarts[level++] = assigned;
        imply(literal, NO_REASON, 0);
    }

    /** Where the levels after this one start on the trail. The literal there is a decision. */
    int endOf(int earlierLevel) {
        return levelStarts[earlierLevel];
    }

    /** Makes a literal true, or notes a conflict if it is false. */
    void imply(int literal, int reason, int brokenState) {
        if (values[literal] == 0) {
            int variable = literal >> 1;
            values[literal] = TRUE;
            values[literal ^ 1] = FALSE;
            levels[variable] = level;
            reasons[variable] = reason;
            brokenStates[variable] = brokenState;
            trailIndexes[variable] = assigned;
            trail[assigned++] = literal;
        } else if (values[literal] == FALSE) {
            conflict(reason, brokenState);
        }
    }

    private void conflict(int reason, int brokenState) {
        if (!hasConflict) {
            hasConflict = true;
            reasons[CONFLICT] = reason;
            brokenStates[CONFLICT] = brokenState;
        }
    }

    /** Assigns all that is forced. Returns false if there is a conflict. */
    boolean propagate() {
        int[] forced = implications.forced;
        while (!hasConflict && propagated < assigned) {
            int literal = trail[propagated++];
            int[] places = occurrences[literal >> 1];
            for (int i = 0; i < places.length; i += 2) {
                int state = states[places[i]] -= places[i + 1] << (literal & 1);
                if (forced[state] != 0 && !hasConflict) {
                    applyRule(places[i], state);
                }
            }
            if (!hasConflict && clauses.watches[literal ^ 1].size > 0) {
                applyClauses(literal ^ 1);
            }
        }
        return !hasConflict;
    }

    private void applyRule(int transition, int state) {
        int forced = implications.forced[state];
        if (forced == Implications.CONFLICT) {
            conflict(~transition, state);
            return;
        }
        for (; forced != 0; forced &= forced - 1) {
            int bit = Integer.numberOfTrailingZeros(forced);
            imply(literalAt(transition, bit), ~transition, Implications.learn(state, bit ^ 1));
        }
    }

    private int literalAt(int transition, int bit) {
        return 2 * transitions[transition * Implications.POSITIONS + (bit >> 1)] + (bit & 1);
    }

    /** Each clause that watches a literal which has become false watches another, or forces its last one. */
    private void applyClauses(int falseLiteral) {
        int[] store = clauses.store.items;
        IntList watching = clauses.watches[falseLiteral];
        int[] pairs = watching.items;
        int kept = 0;
        for (int i = 0, size = watching.size; i < size; i += 2) {
            int clause = pairs[i];
            int other = pairs[i + 1];
            if (values[other] != TRUE && !hasConflict) {
                other = store[clause] ^ store[clause + 1] ^ falseLiteral;
                if (values[other] != TRUE) {
                    int end = clause + store[clause + Clauses.SIZE];
                    int spare = clause + 2;
                    while (spare < end && values[store[spare]] == FALSE) {
                        spare++;
                    }
                    if (spare < end) {
                        store[clause] = other;
                        store[clause + 1] = store[spare];
                        store[spare] = falseLiteral;
                        clauses.watch(store[clause + 1], clause, other);
                        continue;
                    }
                    imply(other, clause, 0);
                }
            }
            pairs[kept++] = clause;
            pairs[kept++] = other;
        }
        watching.size = kept;
    }

    /** Undoes the levels after this one. */
    void backtrack(int earlierLevel) {
        int end = levelStarts[earlierLevel];
        for (int index = end; index < assigned; index++) {
            int literal = trail[index];
            values[literal] = values[literal ^ 1] = 0;
            if (index < propagated) {
                int[] places = occurrences[literal >> 1];
                for (int i = 0; i < places.length; i += 2) {
                    states[places[i]] += places[i + 1] << (literal & 1);
                }
            }
        }
        assigned = propagated = end;
        level = earlierLevel;
        hasConflict = false;
    }

    /** Adds to a list the variables whose values forced a variable, or caused the {@link #CONFLICT}. Level 0 is left out. */
    void explain(int variable, IntList causes) {
        int reason = reasons[variable];
        if (reason < 0) {
            explainByRule(variable, ~reason, causes);
            return;
        }
        int[] store = clauses.store.items;
        for (int i = reason; i < reason + store[reason + Clauses.SIZE]; i++) {
            int cause = store[i] >> 1;
            if (cause != variable && levels[cause] > 0) {
                causes.add(cause);
            }
        }
    }

    /** Forgets each cell of the broken state, latest first, without which it is still broken. The rest are the causes. */
    private void explainByRule(int variable, int transition, IntList causes) {
        int state = brokenStates[variable];
        int count = 0;
        for (int known = implications.known[state]; known != 0; known &= known - 1) {
            int bit = Integer.numberOfTrailingZeros(known);
            int cause = literalAt(transition, bit) >> 1;
            if (cause == variable || levels[cause] == 0) {
                continue;
            }
            if (implications.forced[Implications.forget(state, bit)] != Implications.CONFLICT) {
                causes.add(cause);
                continue;
            }
            int key = trailIndexes[cause] << 5 | bit;
            int place = count++;
            for (; place > 0 && latestFirst[place - 1] < key; place--) {
                latestFirst[place] = latestFirst[place - 1];
            }
            latestFirst[place] = key;
        }
        for (int i = 0; i < count; i++) {
            int bit = latestFirst[i] & 31;
            if (implications.forced[Implications.forget(state, bit)] == Implications.CONFLICT) {
                state = Implications.forget(state, bit);
            } else {
                causes.add(literalAt(transition, bit) >> 1);
            }
        }
        brokenStates[variable] = state;
    }
}
