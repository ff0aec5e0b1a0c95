package life.game.piece;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import life.analysis.circuit.Part;
import life.analysis.circuit.Snap;
import life.analysis.circuit.SnapSearch;
import life.analysis.circuit.SnapSearch.Ways;
import life.analysis.outcome.Encounter;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.engine.Engine;

/**
 * Finds where one floating piece can snap. It remembers which {@link Part} the piece is and where the board's ships fly, so
 * only the first answer is slow. It is for one thread at a time.
 */
public final class Snapping {

    private final Placement first;
    private final long bytes;
    private final Simulator simulator;
    private final Map<Board, SnapSearch> searchByRest = new HashMap<>();
    private boolean isPartKnown;
    private Optional<Part> part = Optional.empty();

    /** For a piece that began to float with this placement. Each engine takes at most about so many bytes. */
    public Snapping(Placement first, long bytes, CancellationToken token) {
        this.first = first;
        this.bytes = bytes;
        this.simulator = new Simulator(Engine.automatic(bytes), token);
    }

    /** The ways to snap near a placement, or empty if the piece is no part or the board cannot be searched. */
    public Optional<Ways> near(Placement placement, Moment now) {
        Encounter encounter = encounterOf(placement, now);
        if (!encounter.canFollowShips()
                || now.board().automaton().flashes()
                || encounter.piece().isEmpty()) {
            return Optional.empty();
        }
        return part(now).map(found -> searchOn(encounter).near(found, encounter.piece()));
    }

    /** A snap of this placement, moved along its lane as by {@link SnapSearch#slid}. */
    public Optional<Snap> slid(Snap snap, int periods, Placement placement, Moment now) {
        return searchOn(encounterOf(placement, now)).slid(snap, periods);
    }

    private Optional<Part> part(Moment now) {
        if (!isPartKnown && !liftsMarks(now)) {
            Encounter atFirst = encounterOf(first, now);
            part = SnapSearch.partOf(atFirst.piece(), () -> searchOn(atFirst), simulator);
        }
        isPartKnown = true;
        return part;
    }

    /** Only live cells snap, so the marks of a History rule, which are the states from 3 up, would be lost from the board. */
    private boolean liftsMarks(Moment now) {
        Board lifted = now.board().minus(first.split().apply(now.board()).rest());
        return !lifted.cellsByState().tailMap(3).isEmpty();
    }

    private SnapSearch searchOn(Encounter encounter) {
        Board rest = encounter.rest().board();
        searchByRest.keySet().retainAll(Set.of(rest));
        return searchByRest.computeIfAbsent(rest, board -> new SnapSearch(board, simulator));
    }

    /** The piece is whole here, even if it sticks out beyond the board's edges. */
    private Encounter encounterOf(Placement placement, Moment now) {
        Arrangement parts = placement.removingNothing().arrange(now, bytes, simulator.token());
        Board piece = parts.piece().aloneOn(parts.rest().withEdges(Edges.INFINITE));
        return new Encounter(now.with(parts.rest()), piece, parts.result());
    }
}
