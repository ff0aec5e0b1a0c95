package life.find;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;
import life.core.Board;
import life.core.Moment;
import life.find.solver.ClauseLearner;
import life.find.solver.Dimacs;
import life.find.solver.Formula;
import life.find.solver.Solver;
import life.find.solver.StrayObjects;

/** A problem that is stated as a {@link Formula}, on which two searches race. */
abstract sealed class FormulaProblem extends Problem permits ParentProblem, PeriodicProblem, EaterProblem {
    /** Bounds the memory for excluding earlier solutions. Past it, one may be found again in another place. */
    private static final int MAX_EXCLUDED_CELLS = 1_000_000;

    private static final int EASY_CONFLICTS = 20_000;

    private static final Executor THREADS = DaemonExecutors.pool("pattern search");

    private record Encoding(Formula formula, Variables cells) {}

    FormulaProblem(Moment moment) {
        super(moment);
    }

    /** Adds the problem to an empty formula, and returns the variables of the solution's cells. */
    abstract Variables encode(Formula formula);

    /** The generation of a solution, which under a rule with B0 decides the background. */
    long firstGeneration() {
        return rule.flashes() ? given.generation() % 2 : 0;
    }

    /** The boards that count as the same solution. */
    Stream<Board> copiesOf(Moment solution) {
        return Stream.of(solution.board());
    }

    /** Problems with far fewer patterns to try, whose solutions solve this one too. Each is tried briefly. */
    Stream<FormulaProblem> easierCases() {
        return Stream.empty();
    }

    /** The two searches to race. The second is also the one for the easier cases. */
    List<Solver> solvers(int seed) {
        return List.of(ClauseLearner.withSeed(2 * seed), ClauseLearner.withSeed(2 * seed + 1));
    }

    boolean isBackgroundAlive(int generation) {
        return rule.backgroundAt(firstGeneration() + generation);
    }

    @Override
    public void writeDimacs(Writer out) throws IOException {
        Formula formula = new Formula(rule);
        encode(formula);
        Dimacs.write(formula, out);
    }

    /** Each search has a thread of its own. The first to finish gives the answer, and cancels the other. */
    @Override
    Optional<Moment> search(List<Moment> earlier, int seed, CancellationToken token) {
        Encoding whole = encodingWithout(earlier);
        Solver one = solvers(seed).get(0);
        Solver other = solvers(seed).get(1);
        CompletableFuture<Optional<Moment>> first = new CompletableFuture<>();
        CancellationToken over = () -> first.isDone() || token.isCancelled();
        return first.completeAsync(
                        () -> tryEasierCases(earlier, other, over).or(() -> solve(whole, one, over)), THREADS)
                .completeAsync(() -> solve(whole, other, over), THREADS)
                .join();
    }

    /** If it is empty, that proves nothing. */
    private Optional<Moment> tryEasierCases(List<Moment> earlier, Solver solver, CancellationToken token) {
        for (FormulaProblem easier : easierCases().toList()) {
            token.throwIfCancelled();
            int[] conflicts = {0};
            try {
                Optional<Moment> solution = solve(
                        easier.encodingWithout(earlier),
                        solver,
                        () -> ++conflicts[0] > EASY_CONFLICTS || token.isCancelled());
                if (solution.isPresent()) {
                    return solution;
                }
            } catch (CancellationException notEasy) {
                // The next case may be.
            }
        }
        return Optional.empty();
    }

    private Encoding encodingWithout(List<Moment> earlier) {
        Formula formula = new Formula(rule);
        Variables cells = encode(formula);
        for (Moment solution : earlier) {
            copiesOf(solution)
                    .limit(MAX_EXCLUDED_CELLS
                                    / earlier.size()
                                    / (9 * solution.board().populationAsLong() + 1)
                            + 1)
                    .forEach(copy -> exclude(copy, cells, formula));
        }
        return new Encoding(formula, cells);
    }

    private Optional<Moment> solve(Encoding encoding, Solver solver, CancellationToken token) {
        return solver.solve(encoding.formula, token).map(alive -> {
            StrayObjects.remove(encoding.formula, alive);
            return new Moment(given.board().withCellsOf(encoding.cells.board(alive)), firstGeneration());
        });
    }

    /** Requires a difference in the board's live cells or beside them, so that adding a distant block makes nothing new. */
    private static void exclude(Board board, Variables cells, Formula formula) {
        formula.addClause(Variables.of(board).reach().stream()
                .mapToInt(cell -> board.isAlive(cell) ? Formula.dead(cells.at(cell)) : Formula.alive(cells.at(cell)))
                .toArray());
    }
}
