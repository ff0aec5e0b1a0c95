package life.core;

import java.util.ArrayList;
import java.util.List;

/** The position of a cell. x grows to the right and y downwards. */
public record Point(long x, long y) {

    public Point plus(long dx, long dy) {
        return new Point(x + dx, y + dy);
    }

    /** The square of cells that are at most this far away, across and down. It includes this cell. */
    public List<Point> within(int range) {
        List<Point> square = new ArrayList<>();
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                square.add(plus(dx, dy));
            }
        }
        return square;
    }
}
