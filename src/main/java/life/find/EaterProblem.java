package life.find;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.find.solver.Formula;
import life.text.Counts;

/** See {@link Problem#eater}. */
final class EaterProblem extends FormulaProblem {
    private final Box box;
    private final int generations;

    EaterProblem(Moment incoming, Box box, int generations) {
        super(incoming);
        requireGenerations(generations);
        requireSize((double) box.width() * (double) box.height() * generations);
        RefusalException.require(!given.board().isEmpty(), "there is nothing to eat");
        RefusalException.require(!rule.flashes(), "there are no still lifes under a rule whose background flashes");
        this.box = box;
        this.generations = generations;
    }

    @Override
    public String goal() {
        return "eater";
    }

    @Override
    public String limits() {
        return "in " + sizeOf(box) + " that is whole again after " + Counts.of(generations, "generation");
    }

    @Override
    Variables encode(Formula formula) {
        boolean backgroundAlive = isBackgroundAlive(0);
        Variables eater = new Variables();
        Variables start = Variables.of(given.board());
        for (Point cell : Variables.cellsOf(box)) {
            if (start.at(cell) == Formula.DEAD) {
                eater.put(cell, formula.newVariable());
                start.put(cell, eater.at(cell));
            }
        }
        eater.leadTo(eater, formula, backgroundAlive, cell -> true);
        formula.addClause(eater.anyAlive(cell -> true));

        // The reaction has no box. A cell gets a variable of its own once both the object and the eater can affect it.
        Variables now = start;
        int cells = 0;
        for (int generation = 1; generation < generations; generation++) {
            Variables next = new Variables();
            for (Point cell : now.reach()) {
                int[] around = now.neighbourhood(cell);
                boolean isUndisturbed = Arrays.equals(around, eater.neighbourhood(cell));
                next.put(cell, isUndisturbed ? eater.at(cell) : formula.successor(around, backgroundAlive));
            }
            cells += next.cells().size();
            requireSize(cells);
            now = next;
        }
        now.leadTo(eater, formula, backgroundAlive, cell -> true);
        return start;
    }

    /** An eater that is whole again sooner. */
    @Override
    Stream<FormulaProblem> easierCases() {
        return IntStream.of(8, 12, 16, 24)
                .filter(sooner -> sooner < generations)
                .mapToObj(sooner -> new EaterProblem(given, box, sooner));
    }

    @Override
    boolean isSolvedBy(Moment solution) {
        Board eater = solution.board().minus(given.board());
        return given.board().minus(solution.board()).isEmpty()
                && !eater.isEmpty()
                && fits(List.of(eater), box)
                && eater.next().equals(eater)
                && replay(solution, generations).get(generations).equals(eater);
    }
}
