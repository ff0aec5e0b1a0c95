package life.analysis.outcome;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import life.analysis.circuit.ShipsAndOthers;
import life.analysis.objects.CellList;
import life.analysis.objects.NeighbourMap;
import life.analysis.objects.PointIndex;
import life.analysis.objects.Topology;
import life.analysis.objects.WorkBudget;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;

/**
 * The things on a board that stay in place: still lifes, oscillators and guns. To find them, the board is run while its
 * spaceships are removed as they appear, so that a reflector that is busy with a glider comes to rest.
 *
 * @param idle the board once it has come to rest, in an even generation, which matters if the background flashes
 */
record Machinery(Board idle, List<Component> components) {

    /** Ships are removed at this interval. It is a prime, so that oscillators are seen in different phases. */
    private static final int STRIDE = 17;

    /** The board gets this many strides to come to rest, and is then watched for as many again. */
    private static final int STRIDES = 8;

    /**
     * Cells that touch, in the same generation or in different ones.
     *
     * @param envelope all the cells that it uses
     * @param forms some of its phases
     */
    record Component(Board envelope, List<CellList> forms) {

        boolean isOn(Board board) {
            return forms.stream().anyMatch(form -> form.isOn(board));
        }

        /** Like {@link #isOn}, but no other live cell may touch it. So a tub is not found in a boat. */
        boolean isAloneOn(Board board) {
            return forms.stream()
                    .filter(form -> form.isOn(board))
                    .anyMatch(form -> form.stream()
                                    .flatMap(cell -> cell.within(1).stream())
                                    .filter(board::isAlive)
                                    .distinct()
                                    .count()
                            == form.size());
        }

        /** Like {@link #isOn}, but any live cell in the envelope is enough if the period is so long that phases may be missing. */
        boolean mayBeOn(Board board) {
            return isOn(board)
                    || (forms.size() > 2 && !envelope.intersection(board).isEmpty());
        }
    }

    static Machinery of(Moment start, Simulator simulator) {
        Moment now = start;
        Board envelope = start.board().cleared();
        Set<Board> seen = new LinkedHashSet<>();
        Moment atRest = start;
        for (int stride = 0; stride < 2 * STRIDES; stride++) {
            ShipsAndOthers found = ShipsAndOthers.of(now, simulator.token());
            now = now.with(found.others());
            if (found.isSettled()) {
                stride = Math.max(stride, STRIDES);
            }
            boolean isWatched = stride >= STRIDES;
            if (seen.isEmpty()) {
                atRest = now;
            }
            if (isWatched && !seen.add(now.board())) {
                break;
            }
            for (int step = 0; step < STRIDE; step++) {
                envelope = isWatched ? envelope.union(now.board()) : envelope;
                now = simulator.after(now, 1);
            }
        }
        Board idle = simulator.after(atRest, atRest.generation() % 2).board();
        return new Machinery(idle, componentsOf(envelope, seen, simulator.token()));
    }

    /** The cells that some components use. */
    static Board envelopeOf(List<Component> components) {
        return components.stream().map(Component::envelope).reduce(Board.empty(Edges.INFINITE), Board::union);
    }

    private static List<Component> componentsOf(Board envelope, Set<Board> boards, CancellationToken token) {
        PointIndex cells = PointIndex.of(envelope);
        return NeighbourMap.islandsOf(cells, new Topology(Edges.INFINITE), WorkBudget.unlimited(token))
                .partition(cells.toList(), cell -> cell)
                .stream()
                .map(island -> new Component(CellList.of(island).toBoard(), formsOf(island, boards)))
                .filter(component -> !component.forms.isEmpty())
                .toList();
    }

    private static List<CellList> formsOf(List<Point> island, Set<Board> boards) {
        return boards.stream()
                .map(board -> island.stream().filter(board::isAlive).toList())
                .filter(form -> !form.isEmpty())
                .distinct()
                .map(CellList::of)
                .toList();
    }
}
