package life.learn;

import java.util.stream.Stream;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;

/** The given cells of a puzzle, and the cells that the user has added. */
record Attempt(Board given, Board added) {
    private static final long LOOK_AHEAD = 5000;

    Board board() {
        return given.union(added);
    }

    /** The board at generation 0, 1, 2 and so on, without end. It stops with an exception if the thread is interrupted. */
    Stream<Board> generations() {
        CancellationToken token = CancellationToken.threadInterrupt();
        return Stream.iterate(board(), board -> {
            token.throwIfCancelled();
            return board.next();
        });
    }

    Classification classify() {
        return new Analysis().withLimit(LOOK_AHEAD).classify(new Moment(board(), 0));
    }

    /** The attempt without the given cells. */
    Attempt addedAlone() {
        return new Attempt(given.cleared(), added);
    }

    /** Whether at least three empty cells lie between the box round the given cells and every added cell. */
    boolean keepsItsDistance() {
        return given.bounds().stream()
                .allMatch(box -> added.cropped(box.grown(3)).isEmpty());
    }
}
