package life.core.tools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import life.core.Point;

/**
 * Moore-neighbour tracing: the walk round the outside of a group of cells.
 *
 * <p>The walk may pass through its start several times, as it does through the point of a {@code <}. So it ends only
 * when it is about to repeat its first move, after which every move would be a repeat.
 */
public final class Outline {

    /** The offsets of the eight neighbours, clockwise on the screen from the one below. */
    private static final List<Point> CLOCKWISE = List.of(
            new Point(0, 1),
            new Point(-1, 1),
            new Point(-1, 0),
            new Point(-1, -1),
            new Point(0, -1),
            new Point(1, -1),
            new Point(1, 0),
            new Point(1, 1));

    /** Up each column from the bottom, taking the columns from left to right. */
    private static final Comparator<Point> SCAN =
            Comparator.comparingLong(Point::x).thenComparing(Point::y, Comparator.reverseOrder());

    private Outline() {}

    /**
     * The boundary cells of a connected group in clockwise order, from the lowest cell of its leftmost column. A cell
     * is listed each time that the walk passes it, and the last cell leads back to the first. Holes are not traced.
     */
    public static List<Point> trace(Set<Point> group) {
        if (group.isEmpty()) {
            return List.of();
        }
        Point start = Collections.min(group, SCAN);
        Optional<Position> first = new Position(start, start.plus(0, 1)).next(group);
        if (first.isEmpty()) {
            return List.of(start);
        }
        List<Point> boundary = new ArrayList<>();
        Point cell = start;
        Position position = first.get();
        do {
            boundary.add(cell);
            cell = position.cell();
            position = position.next(group).orElseThrow();
        } while (!position.equals(first.get()));
        return List.copyOf(boundary);
    }

    /** A boundary cell, and the dead neighbour that the walk backtracks to from it. */
    private record Position(Point cell, Point backtrack) {

        /** The first live neighbour clockwise from the backtrack. A lone cell has none. */
        Optional<Position> next(Set<Point> group) {
            int from = CLOCKWISE.indexOf(new Point(backtrack.x() - cell.x(), backtrack.y() - cell.y()));
            for (int direction = from + 1; direction < from + CLOCKWISE.size(); direction++) {
                if (group.contains(neighbour(direction))) {
                    return Optional.of(new Position(neighbour(direction), neighbour(direction - 1)));
                }
            }
            return Optional.empty();
        }

        private Point neighbour(int direction) {
            Point offset = CLOCKWISE.get(direction % CLOCKWISE.size());
            return cell.plus(offset.x(), offset.y());
        }
    }
}
