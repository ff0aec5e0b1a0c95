package life.analysis;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import life.analysis.objects.NeighbourMap;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.PeriodicObject;
import life.analysis.objects.PointIndex;
import life.analysis.objects.SparseStepper;
import life.analysis.objects.Topology;
import life.analysis.objects.UnionFind;
import life.analysis.objects.WorkBudget;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.tools.Outline;

/**
 * The object at a cell of a board, for example the one under the pointer.
 *
 * @param classification of kind {@link Classification.Kind#UNKNOWN} if the cells were not seen to repeat
 * @param cells the object's cells, at their positions on the board
 */
public record ObjectAtCell(Classification classification, Board cells) {

    /** Only cells within a radius are analysed. It is halved from 256 until it holds at most 600 cells, or is 16. */
    private static final int MIN_RADIUS = 16;

    private static final int MAX_RADIUS = 256;
    private static final int MAX_NEARBY_CELLS = 600;
    private static final int MAX_PERIOD = 256;
    private static final int MAX_WORK = 60_000;

    static Optional<ObjectAtCell> find(Moment moment, Point place, CancellationToken token) {
        Board board = moment.board().living();
        return cellNearest(place, board).map(cell -> objectWith(moment.with(surroundings(cell, board)), cell, token));
    }

    /**
     * For each set of cells that touch, its boundary cells in clockwise order. A set that crosses a joined edge has an
     * outline on each side, as on the screen.
     */
    public List<List<Point>> outlines() {
        WorkBudget budget = WorkBudget.unlimited(CancellationToken.never());
        PointIndex places = PointIndex.of(cells);
        UnionFind islands = NeighbourMap.islandsOf(places, new Topology(Edges.INFINITE), budget);
        return islands.partition(places.toList(), cell -> cell).stream()
                .map(island -> Outline.trace(new HashSet<>(island)))
                .toList();
    }

    private static Optional<Point> cellNearest(Point place, Board board) {
        return board.cropped(Box.around(place, 1))
                .occupiedCells()
                .min(Comparator.comparingLong(cell -> Math.abs(cell.x() - place.x()) + Math.abs(cell.y() - place.y())));
    }

    private static Board surroundings(Point cell, Board board) {
        List<Point> copies = new Topology(board.edges()).copiesOf(cell).toList();
        for (int radius = MAX_RADIUS; ; radius /= 2) {
            Board nearby = board.cleared();
            for (Point copy : copies) {
                nearby = nearby.union(board.cropped(Box.around(copy, radius)));
            }
            if (radius == MIN_RADIUS || nearby.populationAsLong() <= MAX_NEARBY_CELLS) {
                return nearby;
            }
        }
    }

    private static ObjectAtCell objectWith(Moment nearby, Point cell, CancellationToken token) {
        if (nearby.board().automaton().baseRule().isEmpty()) {
            return clusterAt(cell, nearby.board());
        }
        ObjectSeparation separation = ObjectSeparation.of(nearby, MAX_PERIOD, MAX_WORK, token);
        SparseStepper stepper = separation.stepper();
        for (PeriodicObject object : separation.objects()) {
            PointIndex cells = object.cellsOn(stepper.topology(), nearby.generation());
            if (cells.indexOf(cell) != PointIndex.ABSENT) {
                return new ObjectAtCell(
                        ObjectNamer.classify(object, stepper, token),
                        nearby.board().withCellsOf(cells.toBoard()));
            }
        }
        return clusterAt(cell, separation.rest());
    }

    /** The cells that are connected to the first by steps of at most 2 along each axis. */
    private static ObjectAtCell clusterAt(Point first, Board among) {
        Topology topology = new Topology(among.edges());
        PointIndex cluster = new PointIndex(1);
        cluster.add(first);
        for (int next = 0; next < cluster.size(); next++) {
            for (Point near : cluster.get(next).within(2)) {
                topology.fold(near).filter(among::isAlive).ifPresent(cluster::add);
            }
        }
        return new ObjectAtCell(
                Classification.notRepeating(Classification.Kind.UNKNOWN, 0), among.intersection(cluster.toBoard()));
    }
}
