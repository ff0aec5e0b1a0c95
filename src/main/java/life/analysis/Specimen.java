package life.analysis;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Outline;
import life.core.Point;
import life.core.tree.Quadtree;

/**
 * One object, picked out of a board.
 *
 * @param identity of the kind {@link Identity.Kind#UNKNOWN} for a group of cells that was not seen to repeat
 * @param cells where they are on the board
 */
public record Specimen(Identity identity, Board cells) {

    /** How far round the pointer to look: the most that shows no more than a handful of cells. */
    private static final int MIN_RADIUS = 16;

    private static final int MAX_RADIUS = 256;
    private static final int MAX_NEARBY_CELLS = 600;

    /** The object that has a cell on or right beside a place. Only its surroundings are looked at. */
    public static Optional<Specimen> at(Moment moment, Point place, BooleanSupplier cancelled) {
        Board board = moment.board();
        return cellNearest(place, board)
                .map(cell -> pick(moment.with(board.withTree(surroundings(cell, board))), cell, cancelled));
    }

    /** The {@linkplain Outline#trace outline} of each connected part. A seam cuts a part in two, as on the screen. */
    public List<List<Point>> outlines() {
        WorkBudget budget = new WorkBudget(Long.MAX_VALUE, () -> false);
        PointIndex places = PointIndex.of(cells.tree());
        UnionFind islands = ConnectedComponents.of(places, new Topology(Edges.INFINITE), budget);
        return ConnectedComponents.groupedBy(places, islands::find, budget).stream()
                .map(island -> Outline.trace(new HashSet<>(island)))
                .toList();
    }

    private static Optional<Point> cellNearest(Point place, Board board) {
        Box pointer = Boxes.of(place);
        return board.withTree(within(Boxes.grown(pointer, 1), board))
                .liveCells()
                .min(Comparator.comparingLong(cell -> Boxes.distance(pointer, cell)));
    }

    private static Quadtree surroundings(Point cell, Board board) {
        List<Point> copies = new Topology(board.edges()).copiesOf(cell).toList();
        for (int radius = MAX_RADIUS; ; radius /= 2) {
            Quadtree cells = Quadtree.EMPTY;
            for (Point copy : copies) {
                cells = cells.union(within(Boxes.grown(Boxes.of(copy), radius), board));
            }
            if (radius == MIN_RADIUS || cells.root().population() <= MAX_NEARBY_CELLS) {
                return cells;
            }
        }
    }

    private static Quadtree within(Box box, Board board) {
        return box.intersection(board.edges().box())
                .map(area -> board.tree().intersection(area.toTree()))
                .orElse(Quadtree.EMPTY);
    }

    private static Specimen pick(Moment nearby, Point cell, BooleanSupplier cancelled) {
        ObjectSeparation separation = ObjectSeparation.of(nearby, SearchLimits.HOVER, cancelled);
        SparseStepper stepper = separation.stepper();
        for (PlacedObject object : separation.objects()) {
            PointIndex cells = stepper.cellsOf(List.of(object), nearby.generation());
            if (cells.indexOf(cell) != PointIndex.ABSENT) {
                return new Specimen(
                        ObjectNamer.identity(object.periodic(), stepper, cancelled),
                        nearby.board().withTree(cells.toTree()));
            }
        }
        return new Specimen(
                Identity.notRepeating(Identity.Kind.UNKNOWN, 0),
                nearby.board().withTree(cluster(cell, separation.rest(), stepper.topology())));
    }

    /** The cells that can be reached from one by going from neighbour to neighbour or over one dead cell. */
    private static Quadtree cluster(Point first, Quadtree among, Topology topology) {
        PointIndex cluster = new PointIndex(1);
        cluster.add(first.x(), first.y());
        for (int next = 0; next < cluster.size(); next++) {
            for (int n = 0; n < 25; n++) {
                topology.fold(cluster.get(next).plus(n % 5 - 2, n / 5 - 2))
                        .filter(cell -> among.contains(cell.x(), cell.y()))
                        .ifPresent(cell -> cluster.add(cell.x(), cell.y()));
            }
        }
        return cluster.toTree();
    }
}
