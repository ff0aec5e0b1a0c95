package life.analysis.objects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Board;
import life.core.BoardBuilder;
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
public record Topology(Edges edges) {

    /** Larger groups are not unfolded, because that takes too long. */
    public static final int MAX_UNFOLDED_CELLS = 20_000;

    private static final List<Point> SIDES = List.of(new Point(-1, 0), new Point(1, 0));
    private static final List<Point> TOP_AND_BOTTOM = List.of(new Point(0, -1), new Point(0, 1));

    public boolean hasSeams() {
        return !edges.isInfinite() && edges.surface() != Edges.Surface.WALLS;
    }

    /** Whether all of a cell's neighbours are on the board. */
    boolean isInterior(long x, long y) {
        Box box = edges.box();
        return x > box.x() && x < box.right() && y > box.y() && y < box.bottom();
    }

    /** Whether there are at least this many cells between an area and every edge. */
    public boolean isClearOfEdges(Box area, long margin) {
        Box box = edges.box();
        return edges.isInfinite()
                || (box.contains(area.translated(-margin, -margin)) && box.contains(area.translated(margin, margin)));
    }

    /** The cell of the board that a point of the plane maps to, or empty if the point is beyond a wall. */
    public Optional<Point> fold(Point place) {
        if (!hasSeams() || edges.isPlainTorus()) {
            return edges.locate(place);
        }
        Box box = edges.box();
        Point at = place;
        while (!box.contains(at)) {
            boolean pastSide = at.x() < box.x() || at.x() > box.right();
            at = across(pastSide ? SIDES.get(at.x() < 0 ? 0 : 1) : TOP_AND_BOTTOM.get(at.y() < 0 ? 0 : 1), at);
        }
        return Optional.of(at);
    }

    /** The cells of the board that some cells of the plane map to, with their states. The result's edges are infinite. */
    public Board fold(Board plane) {
        BoardBuilder folded = new BoardBuilder();
        plane.occupiedCells()
                .forEach(place -> fold(place).ifPresent(cell -> folded.add(cell.x(), cell.y(), plane.stateAt(place))));
        return folded.build(plane.automaton(), Edges.INFINITE);
    }

    /** The ways to lay a group on the plane, likeliest first: with its parts joined across the seams, and as it is. */
    public List<CellList> unfoldings(CellList group) {
        Box area = group.box();
        if (!hasSeams()
                || group.size() > MAX_UNFOLDED_CELLS
                || isClearOfEdges(area, Math.max(area.width(), area.height()))) {
            return List.of(group);
        }
        return Stream.of(joinedAcrossSeams(group), group).distinct().toList();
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
        Box box = edges.box();
        if (edges.surface() == Edges.Surface.SPHERE) {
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

    /** Orders points by their Manhattan distance from a box. */
    private static Comparator<Point> nearestTo(Box area) {
        return Comparator.comparingLong(place -> Math.max(0, Math.max(area.x() - place.x(), place.x() - area.right()))
                + Math.max(0, Math.max(area.y() - place.y(), place.y() - area.bottom())));
    }
}
