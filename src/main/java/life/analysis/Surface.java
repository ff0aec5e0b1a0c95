package life.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Box;
import life.core.Edges;
import life.core.Point;

/**
 * A board's edges, seen from the plane. Joined edges tile the plane with copies of the board, so an object that lies
 * across a seam is whole somewhere on the plane. {@link #unfoldings} finds it there, and {@link #fold} brings it back.
 */
final class Surface {

    /** The most cells that are drawn together over seams. */
    static final int MOST_UNFOLDED = 20_000;

    private static final List<Point> SIDES = List.of(new Point(-1, 0), new Point(1, 0));
    private static final List<Point> TOP_AND_BOTTOM = List.of(new Point(0, -1), new Point(0, 1));

    private final Edges edges;
    private final Box box;
    private final boolean plainWrap;

    Surface(Edges edges) {
        this.edges = edges;
        this.box = edges.box();
        this.plainWrap = !edges.isInfinite() && edges.equals(Edges.wrap(edges.width(), edges.height()));
    }

    Edges edges() {
        return edges;
    }

    /** Whether this is a torus or a tube with no shift, on which a spaceship keeps its course. */
    boolean isPlainWrap() {
        return plainWrap;
    }

    boolean hasSeams() {
        return !edges.isInfinite() && edges.kind() != Edges.Kind.WALLS;
    }

    /** Whether all of a cell's neighbours are on the board. */
    boolean isInterior(long x, long y) {
        return x > box.x() && x < box.right() && y > box.y() && y < box.bottom();
    }

    /** Whether there are at least this many cells between an area and every edge. */
    boolean isClearOfEdges(Box area, long margin) {
        return edges.isInfinite() || box.contains(Boxes.grown(area, margin));
    }

    /** The cell that a place on the plane stands for. Past a wall there is none. */
    Optional<Point> fold(Point place) {
        if (edges.isInfinite() || box.contains(place)) {
            return Optional.of(place);
        }
        if (!hasSeams()) {
            return Optional.empty();
        }
        if (plainWrap) {
            return Optional.of(
                    new Point(wrapped(place.x(), box.x(), edges.width()), wrapped(place.y(), box.y(), edges.height())));
        }
        Point at = place;
        while (!box.contains(at)) {
            boolean pastSide = at.x() < box.x() || at.x() > box.right();
            at = across(pastSide ? SIDES.get(at.x() < 0 ? 0 : 1) : TOP_AND_BOTTOM.get(at.y() < 0 ? 0 : 1), at);
        }
        return Optional.of(at);
    }

    /** The ways in which a group may lie on the plane, likeliest first: drawn together over the seams, and as it is. */
    List<Figure> unfoldings(Figure group) {
        Box area = group.box();
        if (!hasSeams()
                || group.population() > MOST_UNFOLDED
                || isClearOfEdges(area, Math.max(area.width(), area.height()))) {
            return List.of(group);
        }
        return Stream.of(drawnTogether(group.cells()), group).distinct().toList();
    }

    /** Starting from one cell and working outwards, takes the copy of each that is nearest to those taken. */
    private Figure drawnTogether(List<Point> cells) {
        Box seed = Boxes.of(cells.get(0));
        List<List<Point>> copies = cells.stream()
                .map(cell -> copiesOf(cell).sorted(nearestTo(seed)).toList())
                .sorted(Comparator.comparing(places -> places.get(0), nearestTo(seed)))
                .toList();
        List<Point> taken = new ArrayList<>();
        Box area = seed;
        for (List<Point> places : copies) {
            Point nearest = places.stream().min(nearestTo(area)).orElseThrow();
            taken.add(nearest);
            area = area.union(Boxes.of(nearest));
        }
        return Figure.of(taken);
    }

    /** A cell, and the places that stand for it in the copies of the board next to this one. */
    Stream<Point> copiesOf(Point cell) {
        if (!hasSeams()) {
            return Stream.of(cell);
        }
        return withCopies(cell, SIDES, edges.width())
                .flatMap(place -> withCopies(place, TOP_AND_BOTTOM, edges.height()))
                .filter(place -> fold(place).equals(Optional.of(cell)));
    }

    private Stream<Point> withCopies(Point place, List<Point> ways, int size) {
        return Stream.concat(
                Stream.of(place), ways.stream().filter(way -> size > 0).map(way -> across(way, place)));
    }

    /** The motion of the whole plane that lays the copy beyond one edge on the board. */
    private Point across(Point way, Point place) {
        if (edges.kind() == Edges.Kind.SPHERE) {
            long mirror = way.x() + way.y() < 0 ? 2 * box.x() - 1 : 2 * box.right() + 1;
            return way.x() == 0 ? new Point(mirror - place.y(), place.x()) : new Point(place.y(), mirror - place.x());
        }
        Point beyond = new Point(justBeyond(way.x(), box.x(), box.right()), justBeyond(way.y(), box.y(), box.bottom()));
        Point image = edges.locate(beyond).orElseThrow();
        int sense = isReversed(way, beyond, image) ? -1 : 1;
        return image.plus(
                (place.x() - beyond.x()) * (way.x() == 0 ? sense : 1),
                (place.y() - beyond.y()) * (way.y() == 0 ? sense : 1));
    }

    /** Whether a step along the edge, beyond it, is a step the other way on the board. */
    private boolean isReversed(Point way, Point beyond, Point image) {
        int length = way.x() == 0 ? edges.width() : edges.height();
        if (length < 3) {
            return false;
        }
        Point next =
                edges.locate(beyond.plus(Math.abs(way.y()), Math.abs(way.x()))).orElseThrow();
        return Math.floorMod(next.x() - image.x() + next.y() - image.y(), length) != 1;
    }

    private static long justBeyond(long way, long first, long last) {
        return way == 0 ? 0 : way < 0 ? first - 1 : last + 1;
    }

    private static long wrapped(long position, long first, int size) {
        return size == 0 ? position : first + Math.floorMod(position - first, size);
    }

    private static Comparator<Point> nearestTo(Box area) {
        return Comparator.comparingLong(place -> Boxes.distance(area, place));
    }
}
