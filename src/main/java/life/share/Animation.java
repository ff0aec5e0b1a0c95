package life.share;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import life.analysis.Identity;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.tree.Quadtree;
import life.engine.Engine;
import life.io.FileFailures;

/**
 * A run of generations, one to a frame.
 *
 * @param dx how many cells the camera travels to the right, at an even pace, until the clip starts again
 * @param dy how many it travels downwards
 * @param isolated whether the clip shows a repeating object by itself, which the picture should then hold whole
 */
record Animation(Moment start, int frames, long dx, long dy, boolean isolated) {

    private static final int MAX_LOOP_FRAMES = 1000;
    private static final int MIN_SEARCH_GENERATIONS = 30;

    /** Cells times generations. A large pattern is not searched far, so that its first frame is not kept waiting. */
    private static final long MAX_SEARCH_WORK = 2_000_000;

    /** Is shown the frames in order. */
    @FunctionalInterface
    interface FrameConsumer {
        void accept(int frame, Board board) throws IOException;
    }

    /** The board as it runs, before a camera that stands still. */
    static Animation of(Moment start, int frames) {
        return new Animation(start, frames, 0, 0, false);
    }

    /** One period of what the area holds, if that repeats and the rest of the board lets it. */
    static Optional<Animation> loop(Moment moment, Optional<Box> area) throws IOException {
        Board whole = moment.board();
        Board object = area.map(box -> within(whole, box)).orElse(whole);
        Identity identity = identify(moment.with(object));
        boolean stillPartOfMore = identity.kind() == Identity.Kind.STILL_LIFE && !object.equals(whole);
        if (!identity.repeats() || identity.period() > MAX_LOOP_FRAMES || stillPartOfMore) {
            return Optional.empty();
        }
        // A spaceship is taken off its board, whose edges would otherwise slide past and jump back.
        Board free = identity.kind() == Identity.Kind.SPACESHIP ? object.withEdges(Edges.INFINITE) : object;
        Animation loop = new Animation(moment.with(free), (int) identity.period(), identity.dx(), identity.dy(), true);
        return loop.loopsFrom(loop.start) && loop.loopsFrom(moment) ? Optional.of(loop) : Optional.empty();
    }

    void play(FrameConsumer consumer) throws IOException {
        Engine engine = Engine.automatic();
        Moment moment = start;
        for (int frame = 0; frame < frames; frame++) {
            FileFailures.stopIfCancelled();
            moment = frame == 0 ? start : advance(engine, moment, 1);
            consumer.accept(frame, moment.board());
        }
    }

    /** Whether the first frame has come back, where the camera has got to, when this moment has run for the clip. */
    private boolean loopsFrom(Moment moment) throws IOException {
        Board expected = start.board().translated(dx, dy);
        Board later = advance(Engine.automatic(), moment, frames).board();
        return within(later, expected.bounds().orElseThrow()).tree().equals(expected.tree());
    }

    private static Identity identify(Moment moment) throws IOException {
        long cells = Math.max(1, moment.board().tree().root().population());
        long limit = Math.max(MIN_SEARCH_GENERATIONS, Math.min(MAX_LOOP_FRAMES, MAX_SEARCH_WORK / cells));
        try {
            return Identity.of(moment, limit, Thread.currentThread()::isInterrupted);
        } catch (CancellationException cancelled) {
            FileFailures.stopIfCancelled();
            throw cancelled;
        }
    }

    private static Moment advance(Engine engine, Moment moment, int generations) throws IOException {
        Moment later = engine.advance(moment, generations, Thread.currentThread()::isInterrupted);
        FileFailures.stopIfCancelled();
        return later;
    }

    private static Board within(Board board, Box box) {
        return board.withTree(box.intersection(Edges.INFINITE.box())
                .map(part -> board.tree().intersection(part.toTree()))
                .orElse(Quadtree.EMPTY));
    }
}
