package life.analysis.cells;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Box;
import life.core.Edges;
import life.core.Point;

/**
 * Maps between a bounded grid and the infinite plane.
 *
 * <p>A seam is a pair of edges that are joined, as on a torus. Think of the plane as tiled with copies of the board,
 * which meet at the seams and may be shifted, mirrored or rotated. An object that a seam cuts in two is whole somewhere
 * on that plane. {@link #unfoldings} finds it there, and {@link #fold} maps points of the plane back to the board.
 */
public final class Topology {

    /** Larger groups are not unfolded, because that takes too long. */
    public static final int MAX_UNFOLDED_CELLS = 20_000;

    private static final List<Point> SIDES = List.of(new Point(-1, 0), new Point(1, 0));
    private static final List<Point> TOP_AND_BOTTOM = List.of(new Point(0, -1), new Point(0, 1));

    private final Edges edges;
    private final Box box;
    private final boolean plainWrap;

    public Topology(Edges edges) {
        this.edges = edges;
        this.box = edges.box();
        this.plainWrap = !edges.isInfinite() && edges.equals(Edges.wrap(edges.width(), edges.height()));
    }

    public Edges edges() {
        return edges;
    }

    /** Whether this is a torus or a tube with no shift, on which a spaceship keeps its velocity and lane. */
    public boolean isPlainWrap() {
        return plainWrap;
    }

    public boolean hasSeams() {
        return !edges.isInfinite() && edges.kind() != Edges.Kind.WALLS;
    }

    /** Whether all of a cell's neighbours are on the board. */
    boolean isInterior(long x, long y) {
        return x > box.x() && x < box.right() && y > box.y() && y < box.bottom();
    }

    /** Whether there are at least this many cells between an area and every edge. */
    public boolean isClearOfEdges(Box area, long margin) {
        return edges.isInfinite()
                || (box.contains(area.translated(-margin, -margin)) && box.contains(area.translated(margin, margin)));
    }

    /** The cell of the board that a point of the plane maps to, or empty if the point is beyond a wall. */
    public Optional<Point> fold(Point place) {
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

    /** The ways to lay a group on the plane, likeliest first: joined across the seams, and unchanged. */
    public List<CellList> unfoldings(CellList group) {
        Box area = group.box();
        if (!hasSeams()
                || group.population() > MAX_UNFOLDED_CELLS
                || isClearOfEdges(area, Math.max(area.width(), area.height()))) {
            return List.of(group);
        }
        return Stream.of(joinedAcrossSeams(group.cells()), group).distinct().toList();
    }

    /** Works outwards from the first cell, and takes the copy of each cell that is nearest to those already taken. */
    private CellList joinedAcrossSeams(List<Point> cells) {
        Box first = Box.spanning(cells.get(0), cells.get(0));
        List<List<Point>> copies = cells.stream()
                .map(cell -> copiesOf(cell).sorted(nearestTo(first)).toList())
                .sorted(Comparator.comparing(places -> places.get(0), nearestTo(first)))
                .toList();
        List<Point> taken = new ArrayList<>();
        Box area = first;
        for (List<Point> places : copies) {
            Point nearest = places.stream().min(nearestTo(area)).orElseThrow();
            taken.add(nearest);
            area = area.union(Box.spanning(nearest, nearest));
        }
        return CellList.of(taken);
    }

    /** A cell and its images in the adjacent copies of the board. */
    public Stream<Point> copiesOf(Point cell) {
        if (!hasSeams()) {
            return Stream.of(cell);
        }
        return withCopies(cell, SIDES, edges.width())
                .flatMap(place -> withCopies(place, TOP_AND_BOTTOM, edges.height()))
                .filter(place -> fold(place).equals(Optional.of(cell)));
    }

    private Stream<Point> withCopies(Point place, List<Point> directions, int size) {
        return Stream.concat(
                Stream.of(place),
                directions.stream().filter(direction -> size > 0).map(direction -> across(direction, place)));
    }

    /** Applies to a point the transformation that maps the copy beyond one edge onto the board. */
    private Point across(Point direction, Point place) {
        if (edges.kind() == Edges.Kind.SPHERE) {
            long mirror = direction.x() + direction.y() < 0 ? 2 * box.x() - 1 : 2 * box.right() + 1;
            return direction.x() == 0
                    ? new Point(mirror - place.y(), place.x())
                    : new Point(place.y(), mirror - place.x());
        }
        Point beyond = new Point(
                justBeyond(direction.x(), box.x(), box.right()), justBeyond(direction.y(), box.y(), box.bottom()));
        Point image = edges.locate(beyond).orElseThrow();
        int sense = isReversed(direction, beyond, image) ? -1 : 1;
        return image.plus(
                (place.x() - beyond.x()) * (direction.x() == 0 ? sense : 1),
                (place.y() - beyond.y()) * (direction.y() == 0 ? sense : 1));
    }

    /** Whether this edge is joined with a twist, so that the direction along it is reversed. */
    private boolean isReversed(Point direction, Point beyond, Point image) {
        int length = direction.x() == 0 ? edges.width() : edges.height();
        if (length < 3) {
            return false;
        }
        Point next = edges.locate(beyond.plus(Math.abs(direction.y()), Math.abs(direction.x())))
                .orElseThrow();
        return Math.floorMod(next.x() - image.x() + next.y() - image.y(), length) != 1;
    }

    private static long justBeyond(long direction, long first, long last) {
        return direction == 0 ? 0 : direction < 0 ? first - 1 : last + 1;
    }

    private static long wrapped(long position, long first, int size) {
        return size == 0 ? position : first + Math.floorMod(position - first, size);
    }

    /** Orders points by their Manhattan distance from a box. */
    private static Comparator<Point> nearestTo(Box area) {
        return Comparator.comparingLong(place -> Math.max(0, Math.max(area.x() - place.x(), place.x() - area.right()))
                + Math.max(0, Math.max(area.y() - place.y(), place.y() - area.bottom())));
    }
}
