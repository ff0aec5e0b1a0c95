package life.find;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.HistoryRule;
import life.core.rule.LargerThanLifeRule;
import life.core.rule.Rule;
import life.text.Counts;

/**
 * A pattern that is wanted, and the limits within which to look for it. A {@link Finder} solves it.
 *
 * <p>Each problem is on the infinite plane, whatever edges its board has, and under the board's rule, which must have two
 * states or be the History or Super form of such a rule. The methods that make a problem throw {@link RefusalException}
 * for any other rule, and for a problem past {@link #MAX_CELLS}.
 */
public abstract sealed class Problem permits FormulaProblem, CollisionProblem {
    /** The most cells that a problem may have, counting each once in each generation. */
    public static final int MAX_CELLS = 100_000;

    /** The most generations that a problem may span. */
    public static final int MAX_GENERATIONS = 1000;

    /** The live cells of the board that the problem is about, on the plane. */
    final Moment given;

    final Rule rule;

    Problem(Moment moment) {
        Board board = moment.board();
        rule = ruleOf(board.automaton())
                .orElseThrow(() -> new RefusalException(
                        "patterns can be found only under two-state rules that look at the nearest neighbours, and not under "
                                + board.automaton()));
        requireSize((double) board.living().populationAsLong());
        RefusalException.require(
                !(board.automaton() instanceof HistoryRule)
                        || !board.cellsByState().containsKey(HistoryRule.WALL),
                "patterns cannot be found beside a History rule's walls");
        given = moment.with(board.living().withEdges(Edges.INFINITE));
    }

    /** Larger than Life has no base rule, but with two states and a range of 1 it is equal to one. */
    private static Optional<Rule> ruleOf(Automaton automaton) {
        if (automaton instanceof LargerThanLifeRule
                && automaton.states() == 2
                && automaton.range() == 1
                && !automaton.fillsEmptySpace()) {
            return Optional.of(Rule.of(cells -> automaton.nextState((dx, dy) -> cells.isAlive(dx, dy) ? 1 : 0) == 1));
        }
        return automaton.baseRule();
    }

    /** A board that is exactly the target some generations later. Until then it stays within a margin of the target's bounds. */
    public static Problem parent(Moment target, int generations, int margin) {
        return new ParentProblem(target, generations, margin);
    }

    /** A still life in a box that has the known live cells. Under a History rule, it also lacks the marked dead cells. */
    public static Problem stillLife(Moment known, Box box, BoxSymmetry symmetry) {
        return new PeriodicProblem(known, box, symmetry, 1, 0, 0);
    }

    /**
     * An oscillator or a spaceship of exactly this period, which moves by (dx, dy) in it. Each generation of the first
     * period lies in the box and has the symmetry. The first has the known cells, as a {@link #stillLife} does.
     */
    public static Problem periodic(Moment known, Box box, BoxSymmetry symmetry, int period, int dx, int dy) {
        return new PeriodicProblem(known, box, symmetry, period, dx, dy);
    }

    /** An incoming object and a still life in a box, such that only the still life is left after some generations. */
    public static Problem eater(Moment incoming, Box box, int generations) {
        return new EaterProblem(incoming, box, generations);
    }

    /** Two or three gliders that can come from afar, and that leave exactly the object, where it is now. */
    public static Problem collision(Moment object, int gliders) {
        return new CollisionProblem(object, gliders);
    }

    /** What is wanted, without an article, such as {@code oscillator of period 3}. */
    public abstract String goal();

    /** Where it is looked for, such as {@code in 6 × 6 cells}. */
    public abstract String limits();

    /** Writes the problem in DIMACS CNF, for any SAT solver. A collision has no such form, and is refused. */
    public abstract void writeDimacs(Writer out) throws IOException;

    /** A solution that contains none of the earlier ones, or nothing if there is none. Another seed may give another. Any thread may poll the token. */
    abstract Optional<Moment> search(List<Moment> earlier, int seed, CancellationToken token);

    /** Checks a solution with {@link Board#next()} alone. */
    abstract boolean isSolvedBy(Moment solution);

    Moment checked(Moment solution) {
        if (!isSolvedBy(solution)) {
            throw new IllegalStateException("the search for a " + goal() + " gave a wrong pattern");
        }
        return solution;
    }

    static void requireSize(double cells) {
        RefusalException.require(
                cells <= MAX_CELLS,
                "the search is too large: the limit is " + Counts.grouped(MAX_CELLS)
                        + " cells, counting each once in each generation");
    }

    static void requireGenerations(int generations) {
        RefusalException.require(
                generations >= 1 && generations <= MAX_GENERATIONS,
                "the number of generations must be from 1 to " + Counts.grouped(MAX_GENERATIONS));
    }

    /** The boards from this one to the one that is some generations later. */
    static List<Board> replay(Moment start, int generations) {
        return Stream.iterate(start.board(), Board::next)
                .limit(generations + 1L)
                .toList();
    }

    static boolean fits(List<Board> boards, Box box) {
        return boards.stream().allMatch(board -> board.erased(box).isEmpty());
    }

    static String sizeOf(Box box) {
        return box.width() + " × " + box.height() + " cells";
    }
}
