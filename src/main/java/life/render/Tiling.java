package life.render;

import life.core.Box;
import life.core.Edges;
import life.core.rule.Automaton;

/**
 * How cells are laid out on the screen. In the hexagonal layout, each row lies half a cell to the left of the row above,
 * so that a cell touches all its neighbours but NE and SW, and a box of cells is a parallelogram. When zoomed out, the
 * same holds for the rows of pixels.
 */
public enum Tiling {
    SQUARE,
    HEXAGONAL;

    /** The distance between rows of regular hexagons that are 1 wide. */
    private static final double ROW_SPACING = Math.sqrt(3) / 2;

    /** Narrower hexagons are drawn as rectangles, like bricks in a wall. */
    private static final int MIN_HEXAGON_WIDTH = 5;

    private static final long MAX_COORDINATE = Edges.INFINITE.box().right();

    public static Tiling of(Automaton automaton) {
        return automaton.isHexagonal() ? HEXAGONAL : SQUARE;
    }

    /** The width of a box in pixels. */
    public double width(Box box, Zoom zoom) {
        long first = column(box.x(), box.bottom(), zoom) >> zoom.level();
        long last = column(box.right(), box.y(), zoom) >> zoom.level();
        return (last - first + 1.0) * zoom.pixels() + indent(box.bottom(), zoom) - indent(box.y(), zoom);
    }

    /** The height of a box in pixels. */
    public double height(Box box, Zoom zoom) {
        double rows = (box.bottom() >> zoom.level()) - (box.y() >> zoom.level()) + 1.0;
        return rows * rowZoom(zoom).pixels() + 2 * tip(zoom);
    }

    /** The largest zoom at which a box fits in so many pixels. */
    public Zoom fitting(Box box, int width, int height, int maxCellSize) {
        long columns = this == SQUARE ? box.width() : (long) Math.ceil(box.width() + box.height() / 2.0);
        Zoom byWidth = Zoom.fitting(columns, width, maxCellSize);
        Zoom byHeight = Zoom.fitting(box.height(), height, maxCellSize);
        while (this == HEXAGONAL && byHeight.showsCells() && byHeight.pixels() < maxCellSize) {
            Zoom larger = Zoom.ofCellSize(byHeight.pixels() + 1);
            if (height(box, larger) > height) {
                break;
            }
            byHeight = larger;
        }
        return byWidth.scale() < byHeight.scale() ? byWidth : byHeight;
    }

    /** The scale of the vertical axis. */
    Zoom rowZoom(Zoom zoom) {
        return this == SQUARE ? zoom : new Zoom((int) Math.round(zoom.pixels() * ROW_SPACING), zoom.level());
    }

    /** A cell's position on the horizontal axis. Every second row of hexagons starts one column further left. */
    long column(long x, long y, Zoom zoom) {
        return this == SQUARE ? x : clamp(x - slant(y, zoom));
    }

    /** The inverse of {@link #column}. */
    long cellX(long column, long y, Zoom zoom) {
        return this == SQUARE ? column : clamp(column + slant(y, zoom));
    }

    /** How many pixels a row lies to the left of its columns: half a cell for the odd rows of hexagons. */
    int indent(long y, Zoom zoom) {
        return this == SQUARE ? 0 : (int) (y & 1) * (zoom.pixels() / 2);
    }

    /** How many cells to the right a movement by (dx, dy) goes on the screen. */
    double across(double dx, double dy) {
        return this == SQUARE ? dx : dx - dy / 2;
    }

    boolean drawsHexagons(Zoom zoom) {
        return this == HEXAGONAL && zoom.pixels() >= MIN_HEXAGON_WIDTH;
    }

    /** How many pixels a hexagon's tips reach above and below its row. */
    int tip(Zoom zoom) {
        return drawsHexagons(zoom) ? Math.max(1, Math.round(rowZoom(zoom).pixels() / 6f)) : 0;
    }

    /** Where a cell starts in one of its columns of pixels, counted down from the top of its row. */
    int topEdge(int pixel, Zoom zoom) {
        double fromMiddle = Math.abs(2 * pixel + 1 - zoom.pixels()) / (double) zoom.pixels();
        return (int) Math.round(tip(zoom) * (2 * fromMiddle - 1));
    }

    /** Where the cell below starts in that column of pixels, so that the cells leave no gap. */
    int bottomEdge(int pixel, long y, Zoom zoom) {
        int pixelBelow = Math.floorMod(pixel - indent(y, zoom) + indent(y + 1, zoom), zoom.pixels());
        return rowZoom(zoom).pixels() + topEdge(pixelBelow, zoom);
    }

    private static long slant(long y, Zoom zoom) {
        return y >> zoom.level() >> 1 << zoom.level();
    }

    private static long clamp(long coordinate) {
        return Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, coordinate));
    }
}
