package life.analysis.circuit;

import java.util.LongSummaryStatistics;
import java.util.stream.Stream;
import life.core.Point;

/**
 * The straight strip of cells that a spaceship sweeps, and the way it goes. Distances across and along a lane are in cells
 * if it is orthogonal, and in half-diagonals if it is diagonal.
 *
 * @param heading the shortest step in its direction, such as (1, 1) for south-east
 * @param left how far its left edge is to the right of the origin, as seen from the ship
 * @param right the same for its right edge
 * @param isHexagonal whether the cells are drawn as hexagons, with each row half a cell to the left of the one above
 */
public record Lane(Point heading, long left, long right, boolean isHexagonal) {

    /** The lane of a ship that has these cells in one period. */
    static Lane of(Point heading, Stream<Point> cells, boolean isHexagonal) {
        LongSummaryStatistics across =
                cells.mapToLong(cell -> across(heading, cell)).summaryStatistics();
        return new Lane(heading, across.getMin(), across.getMax(), isHexagonal);
    }

    /** Such as "north" or "south-east", as it is drawn. A slanting lane has the name of the diagonal in its quadrant. */
    public String direction() {
        String vertical = heading.y() < 0 ? "north" : heading.y() > 0 ? "south" : "";
        long east = isHexagonal ? 2 * heading.x() - heading.y() : heading.x();
        String horizontal = east < 0 ? "west" : east > 0 ? "east" : "";
        return vertical + (vertical.isEmpty() || horizontal.isEmpty() ? "" : "-") + horizontal;
    }

    /** The same strip, for a ship that goes the other way. */
    public Lane reversed() {
        return new Lane(new Point(-heading.x(), -heading.y()), -right, -left, isHexagonal);
    }

    /** Whether gliders on the two lanes have the same colour: whether their leading cells, in one phase, do on a chessboard. */
    public boolean hasColourOf(Lane other) {
        return (left - other.left) % 2 == 0;
    }

    /** How far a cell is ahead of the origin. */
    long along(Point cell) {
        return cell.x() * heading.x() + cell.y() * heading.y();
    }

    /** The straight-line distance of a cell from the middle of the lane, in cells. */
    double distanceTo(Point cell) {
        return Math.abs(2 * across(heading, cell) - left - right)
                / (2 * Math.hypot((double) heading.x(), (double) heading.y()));
    }

    private static long across(Point heading, Point cell) {
        return cell.y() * heading.x() - cell.x() * heading.y();
    }
}
