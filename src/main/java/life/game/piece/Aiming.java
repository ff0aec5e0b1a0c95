package life.game.piece;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import life.analysis.circuit.Snap;
import life.analysis.circuit.SnapSearch;
import life.analysis.outcome.CleanReactionSearch;
import life.analysis.outcome.Encounter;
import life.analysis.outcome.Forecast;
import life.analysis.outcome.Outcome;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.Orientation;

/**
 * Moves, advances and if need be turns a piece so that it reacts cleanly. A {@link Part} is first tried where it snaps,
 * which gives the reaction that it is for. Otherwise a {@link CleanReactionSearch} takes any clean reaction.
 */
public final class Aiming {

    private Aiming() {}

    /**
     * The nearest such placement, if one was found. Each engine takes at most about so many bytes.
     *
     * @param first the placement with which the piece began to float
     */
    public static Optional<Placement> aim(
            Placement placement,
            Placement first,
            Moment now,
            long bytes,
            CancellationToken token,
            DoubleConsumer progress) {
        Placement adding = placement.withMode(PasteMode.ADD);
        return bySnapping(adding, new Snapping(first, bytes, token), now, bytes, token)
                .or(() -> bySearching(adding, now, bytes, token, progress));
    }

    private static Optional<Placement> bySnapping(
            Placement placement, Snapping snapping, Moment now, long bytes, CancellationToken token) {
        List<Snap> ways =
                snapping.near(placement, now).map(SnapSearch.Ways::snaps).orElse(List.of());
        for (int periods : SnapSearch.outwardsTo(SnapSearch.REACH).toArray()) {
            for (Snap way : ways) {
                Optional<Placement> clean = snapping.slid(way, periods, placement, now)
                        .map(placement::snapped)
                        .filter(snapped -> {
                            Encounter encounter =
                                    snapped.arrange(now, bytes, token).encounterAt(now.generation());
                            return new Forecast(encounter, bytes, token)
                                            .outcome()
                                            .rating()
                                    == Outcome.Rating.CLEAN;
                        });
                if (clean.isPresent()) {
                    return clean;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Placement> bySearching(
            Placement adding, Moment now, long bytes, CancellationToken token, DoubleConsumer progress) {
        List<Placement> orientations = Stream.of(Orientation.values())
                .map(orientation -> adding.turned(piece -> piece.oriented(orientation)))
                .map(turned -> turned.keptWithin(now.board().edges().box()))
                .toList();
        List<Board> pieces = orientations.stream()
                .map(turned -> turned.arrange(now, bytes, token).pieceCells())
                .toList();
        Moment rest = now.with(adding.arrange(now, bytes, token).rest());
        return new CleanReactionSearch(rest, bytes, token, progress)
                .find(pieces)
                .map(found -> orientations
                        .get(found.orientation())
                        .advanced(found.generations(), 0)
                        .removing(found.inTheWay())
                        .movedBy(found.offset().x(), found.offset().y()));
    }
}
