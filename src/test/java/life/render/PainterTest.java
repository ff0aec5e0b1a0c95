package life.render;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tools.RandomFill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PainterTest {

    @Test
    void aFadeRepaintsOnlyTheCellsThatChangedAndThenStops() {
        Board still = Board.fromPicture("OO\nOO").translated(10, 0);
        Board before = Board.fromPicture("...\nOOO").union(still);
        Viewport view = Viewport.centredOn(Tiling.SQUARE, new Box(0, 0, 12, 3), Zoom.ofCellSize(8), 200, 100);
        Raster raster = new Raster(200, 100);
        Painter painter = new Painter(raster);
        painter.paint(CellFade.of(before), view, Palette.DARK);
        CellFade fade = CellFade.of(before).followedBy(before.next(), view.visibleCells());
        int steps = 0;
        for (; fade.isFading(); fade = fade.faded(), steps++) {
            PixelRect repainted = painter.paint(fade, view, Palette.DARK).bounds();
            assertThat(repainted.isEmpty()).isFalse();
            assertThat(repainted.intersection(view.regionOf(new Box(0, 0, 3, 3))))
                    .isEqualTo(repainted);
        }
        assertThat(steps).isEqualTo(4);
        painter.paint(fade, view, Palette.DARK);
        assertThat(raster.pixels())
                .isEqualTo(Painter.render(before.next(), view, Palette.DARK).pixels());
        assertThat(painter.paint(fade.faded(), view, Palette.DARK).bounds().isEmpty())
                .isTrue();
    }

    private static final int UNTOUCHED = 0xFFFF00FF;
    private static final Palette PALETTE = Palette.LIGHT;
    private static final Board SOUP =
            RandomFill.of(Board.empty(Edges.walls(150, 41)), new Box(-75, -20, 150, 41), 0.3, new SplittableRandom(1));

    private final Raster raster = new Raster(131, 90);
    private final Painter painter = new Painter(raster);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void paintsExactlyTheVisibleCellsThatChanged(int size) {
        Viewport viewport = view(Zoom.ofCellSize(size));
        Board next = SOUP.next();
        paint(SOUP, viewport);
        Arrays.fill(raster.pixels(), UNTOUCHED);
        paint(next, viewport);
        Set<Point> changed = SOUP.xor(next)
                .occupiedCells()
                .filter(viewport.visibleCells()::contains)
                .collect(toSet());
        assertThat(touchedCells(viewport)).isNotEmpty().isEqualTo(changed);
    }

    @Test
    void aStillLifePaintsNothing() {
        Board block = Board.fromPicture("OO\nOO");
        paint(block, view(Zoom.ofCellSize(8)));
        assertThat(paint(block.next(), view(Zoom.ofCellSize(8))).bounds().isEmpty())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"9, 0", "1, 0", "1, 1", "1, 3", "1, 6", "1, 9"})
    void incrementalPaintingEqualsAFullRepaint(int pixels, int level) {
        Viewport viewport = view(new Zoom(pixels, level));
        Board board = SOUP;
        for (int generation = 0; generation < 10; generation++) {
            board = board.next();
            paint(board, viewport);
        }
        assertThat(raster.pixels())
                .isEqualTo(Painter.render(board, viewport, PALETTE).pixels());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 6, 20, 56})
    void aSingleCellIsVisibleAtEveryZoom(int level) {
        Viewport viewport = view(new Zoom(1, level));
        paint(Board.fromPicture("O"), viewport);
        assertThat(raster.get(viewport.pixelX(0, 0), viewport.pixelY(0))).isNotEqualTo(PALETTE.dead());
        assertThat(raster.get(viewport.pixelX(0, 0) + 1, viewport.pixelY(0))).isEqualTo(PALETTE.dead());
    }

    @Test
    void colouringByAgeShowsABlinkersEndsYoungAndItsCentreOld() {
        Viewport viewport = view(Zoom.ofCellSize(8));
        Board blinker = Board.fromPicture("OOO");
        CellAges ages = CellAges.unknown(blinker).followedBy(blinker.next(), viewport.visibleCells());
        painter.paint(ages, viewport, PALETTE);
        assertThat(raster.get(viewport.pixelX(1, 0), viewport.pixelY(-1))).isEqualTo(PALETTE.young());
        assertThat(raster.get(viewport.pixelX(1, 0), viewport.pixelY(0))).isEqualTo(PALETTE.alive());
    }

    @Test
    void anEditAddsNewbornCellsAndKeepsTheAgesOfTheOthers() {
        Viewport viewport = view(Zoom.ofCellSize(8));
        Board block = Board.fromPicture("OO\nOO");
        CellAges ages = CellAges.unknown(block)
                .followedBy(block, viewport.visibleCells())
                .editedTo(block.with(new Point(3, 0), true).with(new Point(1, 1), false));
        painter.paint(ages, viewport, PALETTE);
        assertThat(raster.get(viewport.pixelX(3, 0), viewport.pixelY(0))).isEqualTo(PALETTE.young());
        assertThat(raster.get(viewport.pixelX(0, 0), viewport.pixelY(0))).isEqualTo(PALETTE.alive());
        assertThat(raster.get(viewport.pixelX(1, 0), viewport.pixelY(1))).isEqualTo(PALETTE.dead());
    }

    private Viewport view(Zoom zoom) {
        return Viewport.centredOn(Tiling.SQUARE, new Box(0, 0, 1, 1), zoom, raster.width(), raster.height());
    }

    private DirtyRegion paint(Board board, Viewport viewport) {
        return painter.paint(CellAges.unknown(board), viewport, PALETTE);
    }

    private Set<Point> touchedCells(Viewport viewport) {
        Set<Point> cells = new HashSet<>();
        for (int y = 0; y < raster.height(); y++) {
            for (int x = 0; x < raster.width(); x++) {
                if (raster.get(x, y) != UNTOUCHED) {
                    cells.add(viewport.cellAt(x, y));
                }
            }
        }
        return cells;
    }
}
