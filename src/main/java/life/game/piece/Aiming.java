package life.game.piece;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import life.analysis.outcome.CleanReactionSearch;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;

/** Moves, advances and if need be turns a piece so that it reacts cleanly. See {@link CleanReactionSearch}. */
public final class Aiming {

    private Aiming() {}

    /** The nearest such placement, if one was found. Each engine takes at most about so many bytes. */
    public static Optional<Placement> aim(
            Placement placement, Moment now, long bytes, CancellationToken token, DoubleConsumer progress) {
        List<Placement> orientations = orientationsOf(placement.withMode(PasteMode.ADD), now.board());
        List<Board> pieces = orientations.stream()
                .map(turned -> turned.arrange(now, bytes, token).pieceCells())
                .toList();
        Moment rest = now.with(placement.arrange(now, bytes, token).rest());
        return new CleanReactionSearch(rest, bytes, token, progress)
                .find(pieces)
                .map(found -> orientations
                        .get(found.orientation())
                        .advanced(found.generations(), 0)
                        .removing(found.inTheWay())
                        .movedBy(found.offset().x(), found.offset().y()));
    }

    /** All eight: the present one, its flips, and then the same after a quarter turn. */
    private static List<Placement> orientationsOf(Placement placement, Board board) {
        List<Placement> orientations = new ArrayList<>();
        for (Placement turned : List.of(placement, placement.turned(FloatingSelection::rotatedClockwise))) {
            Placement within = turned.keptWithin(board.edges().box());
            Placement flipped = within.turned(FloatingSelection::flippedLeftRight);
            orientations.addAll(List.of(
                    within,
                    flipped,
                    within.turned(FloatingSelection::flippedTopBottom),
                    flipped.turned(FloatingSelection::flippedTopBottom)));
        }
        return orientations;
    }
}
