package life.ui.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.error.RefusalException;
import life.find.BoxSymmetry;
import life.find.Finder;
import life.find.IncomingObject;
import life.find.Problem;

/**
 * A job as the user has set it up.
 *
 * @param generations how far to go back, or the period
 * @param dx how far a spaceship moves in its period
 */
record FindOrder(DiscoverJob job, int generations, int dx, int dy, BoxSymmetry symmetry) {
    private static final int LARGEST_SIDE = 40;

    /**
     * How to carry out an order on one board.
     *
     * @param floats whether a result floats over the board, in place; otherwise it gets a new tab
     * @param without cells of a solution that are not part of the result
     */
    record Plan(FindOrder order, Finder finder, boolean floats, Board without) {}

    /**
     * This may take a moment, and stops if the thread is interrupted.
     *
     * @param whole the board
     * @param selected the cells of the selection, or of the whole board if there is none
     */
    Plan plan(Moment whole, Moment selected, Optional<Box> selection) {
        Board nothing = Board.empty(Edges.INFINITE);
        return switch (job) {
            case BACKWARDS ->
                new Plan(
                        this,
                        widening(
                                IntStream.of(Math.min(generations, 2), Math.max(4, generations + 1)),
                                margin -> Problem.parent(selected, generations, margin)),
                        false,
                        nothing);
            case STABLE -> {
                Box drawn = selected.board()
                        .living()
                        .bounds()
                        .orElseThrow(() -> new RefusalException("draw some cells first"));
                yield new Plan(
                        this,
                        widening(
                                IntStream.of(0, 1, 2, 3, 6),
                                margin -> Problem.stillLife(selected, drawn.grown(margin), BoxSymmetry.NONE)),
                        true,
                        nothing);
            }
            case OSCILLATOR, SPACESHIP ->
                selection.isPresent()
                        ? new Plan(this, new Finder(periodic(selected, selection.get())), true, nothing)
                        : new Plan(
                                this,
                                widening(
                                        IntStream.rangeClosed(1, LARGEST_SIDE),
                                        side -> periodic(
                                                whole.with(whole.board().cleared()), boxWithSide(side))),
                                false,
                                nothing);
            case EATER ->
                eater(
                        whole,
                        selection.orElseThrow(() -> new RefusalException("select the area where the eater may be")));
            case GLIDERS ->
                new Plan(
                        this,
                        widening(IntStream.of(2, 3), gliders -> Problem.collision(selected, gliders)),
                        false,
                        nothing);
            case SOUPS -> throw new IllegalStateException("a soup search is not an order");
        };
    }

    private Problem periodic(Moment known, Box box) {
        return Problem.periodic(known, box, symmetry, generations, dx, dy);
    }

    /** A spaceship that flies straight is most quickly found in a box that is long in that direction. */
    private Box boxWithSide(int side) {
        return new Box(0, 0, dy == 0 && dx != 0 ? 3L * side : side, dx == 0 && dy != 0 ? 3L * side : side);
    }

    /** The eater is first looked for close to where the object comes in, and with little time to recover. */
    private Plan eater(Moment start, Box selection) {
        Moment incoming = IncomingObject.entering(selection, start);
        Box bounds = incoming.board().bounds().orElseThrow();
        Finder finder = widening(
                IntStream.of(6, 8, 12, 16),
                reach -> Problem.eater(
                        incoming, bounds.grown(reach).intersection(selection).orElseThrow(), 2 * reach));
        return new Plan(this, finder, true, incoming.board());
    }

    /** The problems of each size, up to the first that is too large. */
    private static Finder widening(IntStream sizes, IntFunction<Problem> ofSize) {
        List<Problem> problems = new ArrayList<>();
        try {
            sizes.mapToObj(ofSize).forEach(problems::add);
        } catch (RefusalException tooLarge) {
            if (problems.isEmpty()) {
                throw tooLarge;
            }
        }
        return new Finder(problems);
    }
}
