package life.render;

import static org.assertj.core.api.Assertions.assertThat;

import life.core.Box;
import life.core.Edges;
import life.core.Point;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class ViewportTest {

    @Property(seed = "1")
    void cellAtIsTheInverseOfRegionOf(
            @ForAll @LongRange(min = -(1L << 61), max = 1L << 61) long x,
            @ForAll @IntRange(min = 1, max = 64) int size,
            @ForAll @IntRange(min = -300, max = 300) int pan) {
        Box cell = new Box(x, -x, 1, 1);
        Viewport viewport = Viewport.centredOn(Tiling.SQUARE, cell, Zoom.ofCellSize(size), 801, 600)
                .panned(pan, -pan);
        PixelRect pixels = viewport.regionOf(cell);
        assertThat(viewport.cellAt(pixels.left(), pixels.top())).isEqualTo(new Point(x, -x));
        assertThat(viewport.cellAt(pixels.right() - 0.1, pixels.bottom() - 0.1)).isEqualTo(new Point(x, -x));
        assertThat(viewport.cellAt(pixels.right(), pixels.top() - 1)).isEqualTo(new Point(x + 1, -x - 1));
    }

    @Property(seed = "2")
    void zoomingKeepsTheCellUnderThePointer(
            @ForAll @IntRange(max = 799) int x, @ForAll @IntRange(min = 1, max = 63) int size) {
        Viewport viewport =
                Viewport.centredOn(Tiling.SQUARE, new Box(1L << 60, -7, 3, 3), Zoom.ofCellSize(size), 800, 600);
        Viewport zoomedIn = viewport.zoomed(viewport.zoom().zoomedIn(64), x + 0.5, 100.5);
        assertThat(zoomedIn.zoom().pixels()).isGreaterThan(size);
        assertThat(zoomedIn.cellAt(x + 0.5, 100.5)).isEqualTo(viewport.cellAt(x + 0.5, 100.5));
    }

    @Property(seed = "3")
    void fittingShowsTheWholeBoxAtNearlyHalfTheViewsWidthOrMore(
            @ForAll @LongRange(min = -(1L << 61), max = 0) long x,
            @ForAll @LongRange(min = 20, max = 1L << 62) long width) {
        Box box = new Box(x, 5, width, 3);
        Viewport viewport = Viewport.fitting(Tiling.SQUARE, box, 800, 600, 10, 64);
        assertThat(viewport.visibleCells().contains(box)).isTrue();
        assertThat(viewport.regionOf(box).width()).isGreaterThan(380);
    }

    @Example
    void theWholeCoordinateRangeFitsInOneView() {
        Box plane = Edges.INFINITE.box();
        assertThat(Viewport.fitting(Tiling.SQUARE, plane, 800, 600, 10, 64).visibleCells())
                .isEqualTo(plane);
    }
}
