package life.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.render.Viewport;

/**
 * Consecutive generations of a board, one for each frame.
 *
 * @param dx how many cells the view moves to the right during the whole animation, to follow a spaceship
 * @param dy how many cells it moves down
 * @param isolated whether the animation shows one repeating object alone, which the picture must then contain whole
 */
public record Animation(Moment start, int frames, long dx, long dy, boolean isolated) {

    static final int MAX_LOOP_FRAMES = 1000;

    private static final int MIN_SEARCH_GENERATIONS = 30;

    /** In cell-generations. A large pattern gets a shorter search for a loop, so that the export starts promptly. */
    private static final long MAX_SEARCH_WORK = 2_000_000;

    /** An animation with a fixed view. */
    static Animation of(Moment start, int frames) {
        return new Animation(start, frames, 0, 0, false);
    }

    /** One period of the cells in the area, if they repeat both alone and on the whole board. */
    static Optional<Animation> loop(Moment moment, Optional<Box> area, Simulator simulator) {
        Board whole = moment.board();
        Board object = area.map(whole::cropped).orElse(whole);
        long affordable = MAX_SEARCH_WORK / Math.max(1, object.populationAsLong());
        long limit = Math.max(MIN_SEARCH_GENERATIONS, Math.min(MAX_LOOP_FRAMES, affordable));
        Classification classification = new Analysis(simulator.engine())
                .withWatcher(simulator.token()::isCancelled)
                .withLimit(limit)
                .classify(moment.with(object));
        boolean isStillLifeOnLargerBoard =
                classification.kind() == Classification.Kind.STILL_LIFE && !object.equals(whole);
        if (!classification.repeats() || classification.period() > MAX_LOOP_FRAMES || isStillLifeOnLargerBoard) {
            return Optional.empty();
        }
        // Show a spaceship on the infinite plane, or the board's edges would slide past and jump back at each loop.
        boolean travels = classification.kind() == Classification.Kind.SPACESHIP;
        Board shown = travels && !object.automaton().fillsEmptySpace() ? object.withEdges(Edges.INFINITE) : object;
        Animation loop = new Animation(
                moment.with(shown), (int) classification.period(), classification.dx(), classification.dy(), true);
        return loop.loopsFrom(loop.start, simulator) && loop.loopsFrom(moment, simulator)
                ? Optional.of(loop)
                : Optional.empty();
    }

    /** The view of a frame. It follows a spaceship by pixels, not by whole cells, so that the grid moves smoothly. */
    Viewport viewAt(int frame, Viewport first) {
        return first.following((double) dx * frame / frames, (double) dy * frame / frames);
    }

    /** Whether running this moment for {@code frames} generations gives the first frame again, shifted by (dx, dy). */
    private boolean loopsFrom(Moment moment, Simulator simulator) {
        Board expected = start.board().translated(dx, dy);
        Board later = simulator.after(moment, frames).board();
        return later.cropped(expected.bounds().orElseThrow()).hasSameCells(expected);
    }

    /** Runs the animation, and returns the box round the occupied cells of all frames, relative to the moving view. */
    Optional<Box> occupiedBounds(Simulator simulator, IntConsumer frameDone) {
        List<Box> boxes = new ArrayList<>();
        Moment now = start;
        for (int frame = 0; frame < frames; frame++) {
            now = simulator.runTo(now, start.generation() + frame);
            double x = (double) dx * frame / frames;
            double y = (double) dy * frame / frames;
            now.board().bounds().ifPresent(box -> {
                boxes.add(box.translated((long) Math.floor(-x), (long) Math.floor(-y)));
                boxes.add(box.translated((long) Math.ceil(-x), (long) Math.ceil(-y)));
            });
            frameDone.accept(frame);
        }
        return boxes.stream().reduce(Box::union);
    }
}
