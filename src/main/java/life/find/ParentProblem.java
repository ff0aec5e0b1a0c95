package life.find;

import java.util.List;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.find.solver.Formula;
import life.text.Counts;

/** See {@link Problem#parent}. */
final class ParentProblem extends FormulaProblem {
    private final int generations;
    private final int margin;
    private final Box box;

    ParentProblem(Moment target, int generations, int margin) {
        super(target);
        requireGenerations(generations);
        RefusalException.require(margin >= 0, "the margin cannot be negative");
        Box bounds = given.board()
                .bounds()
                .orElseThrow(() -> new RefusalException("there are no live cells to run backwards"));
        requireSize((bounds.width() + 2.0 * margin) * (bounds.height() + 2.0 * margin) * generations);
        this.generations = generations;
        this.margin = margin;
        this.box = bounds.grown(margin);
    }

    @Override
    public String goal() {
        return generations == 1 ? "parent" : "parent " + generations + " generations back";
    }

    @Override
    public String limits() {
        return "within a margin of " + Counts.of(margin, "cell");
    }

    @Override
    long firstGeneration() {
        return rule.flashes() ? Math.floorMod(given.generation() - generations, 2) : 0;
    }

    @Override
    Variables encode(Formula formula) {
        Variables later = Variables.of(given.board());
        for (int generation = generations - 1; generation >= 0; generation--) {
            Variables earlier = new Variables();
            Variables.cellsOf(box).forEach(cell -> earlier.put(cell, formula.newVariable()));
            earlier.leadTo(later, formula, isBackgroundAlive(generation), cell -> true);
            later = earlier;
        }
        return later;
    }

    @Override
    boolean isSolvedBy(Moment solution) {
        List<Board> boards = replay(solution, generations);
        return fits(boards, box) && boards.get(generations).equals(given.board());
    }
}
