package life.library.soup;

import java.util.ArrayList;
import java.util.List;
import life.core.Box;
import life.core.Point;

/**
 * A rotation or reflection, which maps (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy). In the factories, an offset of 0
 * puts the centre in the cell at the origin, and an offset of 1 on that cell's left or top edge.
 */
record Isometry(int xx, int xy, int dx, int yx, int yy, int dy) {

    static final Isometry IDENTITY = new Isometry(1, 0, 0, 0, 1, 0);
    static final Isometry TRANSPOSE = new Isometry(0, 1, 0, 1, 0, 0);

    static Isometry halfTurn(int offsetX, int offsetY) {
        return new Isometry(-1, 0, -offsetX, 0, -1, -offsetY);
    }

    static Isometry quarterTurn(int offset) {
        return new Isometry(0, 1, 0, -1, 0, -offset);
    }

    static Isometry flipY(int offset) {
        return new Isometry(1, 0, 0, 0, -1, -offset);
    }

    /** Every composition of the generators, the identity included. */
    static Isometry[] groupOf(Isometry... generators) {
        List<Isometry> group = new ArrayList<>(List.of(IDENTITY));
        for (int i = 0; i < group.size(); i++) {
            for (Isometry generator : generators) {
                Isometry product = generator.after(group.get(i));
                if (!group.contains(product)) {
                    group.add(product);
                }
            }
        }
        return group.toArray(Isometry[]::new);
    }

    long x(long x, long y) {
        return xx * x + xy * y + dx;
    }

    long y(long x, long y) {
        return yx * x + yy * y + dy;
    }

    Box image(Box box) {
        return Box.spanning(image(box.x(), box.y()), image(box.right(), box.bottom()));
    }

    private Point image(long x, long y) {
        return new Point(x(x, y), y(x, y));
    }

    private Isometry after(Isometry first) {
        return new Isometry(
                xx * first.xx + xy * first.yx,
                xx * first.xy + xy * first.yy,
                xx * first.dx + xy * first.dy + dx,
                yx * first.xx + yy * first.yx,
                yx * first.xy + yy * first.yy,
                yx * first.dx + yy * first.dy + dy);
    }
}
