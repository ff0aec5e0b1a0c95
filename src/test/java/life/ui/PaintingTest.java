package life.ui;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tools.RandomFill;
import life.render.Palette;
import life.render.Viewport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The canvas is filled with magenta first, so any other pixel after a step is one that the step painted. */
class PaintingTest extends WindowDriver {

    @Test
    void aFadeEndsWithThePlainPicture() {
        onFx(() -> mainWindow.preferences().fade().set(true));
        show(GLIDER.withEdges(WALLS));
        keys(KeyCode.SPACE);
        int[] plain = paintedPixels(board(), Palette.LIGHT);
        for (int attempt = 0; attempt < 50 && !Arrays.equals(canvasPixels(), plain); attempt++) {
            awaitFrames();
        }
        assertThat(canvasPixels()).isEqualTo(plain);
    }

    private static final int MAGENTA = 0xFFFF00FF;

    @Test
    void aStepPaintsExactlyTheVisibleCellsThatChanged() {
        Board soup = soup(70, 50);
        show(soup);
        typeText("]]");
        Set<Point> changed = soup.xor(soup.next()).occupiedCells().collect(toSet());
        // A cell of which only the grid line shows, at the left or the top, has nothing to paint.
        Viewport viewport = viewport();
        Box inView = Box.spanning(viewport.cellAt(1, 1), viewport.cellAt(viewport.width() - 1, viewport.height() - 1));
        Set<Point> visible = changed.stream().filter(inView::contains).collect(toSet());
        assertThat(visible).isNotEmpty().hasSizeLessThan(changed.size());
        assertThat(cellsPaintedByAStep()).isEqualTo(visible);
    }

    @Test
    void aStillLifePaintsNothing() {
        show(BLOCK);
        assertThat(cellsPaintedByAStep()).isEmpty();
        assertThat(generation()).isEqualTo(1);
    }

    /** The sizes cover the three ways of painting: a few cells, a dirty region, and zoomed out. */
    @ParameterizedTest
    @ValueSource(ints = {50, 280, 1100})
    void afterHundredsOfGenerationsTheCanvasEqualsAFullRepaint(int size) {
        show(soup(size, size));
        onFx(() -> mainWindow.preferences().rate().set(300));
        keys(KeyCode.ENTER);
        await("300 generations", () -> document().playback().snapshot().generation() >= 300);
        keys(KeyCode.ENTER);
        assertThat(canvasPixels()).isEqualTo(paintedPixels(board(), Palette.LIGHT));
    }

    @Test
    void theDarkThemeRepaintsEverything() {
        show(GLIDER);
        shortcut(KeyCode.D);
        assertThat(canvasPixels()).isEqualTo(paintedPixels(GLIDER, Palette.DARK));
    }

    @Test
    void colourByAgeGivesNewbornCellsTheirOwnColour() {
        show(Board.fromPicture("OOO"));
        keys(KeyCode.SPACE);
        assertThat(canvasPixels()).doesNotContain(Palette.LIGHT.young());
        menu("_View", "Colour by Age");
        keys(KeyCode.SPACE);
        assertThat(canvasPixels()).contains(Palette.LIGHT.young());
    }

    private Set<Point> cellsPaintedByAStep() {
        Canvas canvas = lookup("#canvas").query();
        awaitFrames();
        onFx(() -> {
            canvas.getGraphicsContext2D().setFill(Color.MAGENTA);
            canvas.getGraphicsContext2D().fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        });
        keys(KeyCode.SPACE);
        int[] pixels = canvasPixels();
        Viewport viewport = viewport();
        Set<Point> painted = new HashSet<>();
        for (int y = 0; y < viewport.height(); y++) {
            for (int x = 0; x < viewport.width(); x++) {
                if (pixels[y * viewport.width() + x] != MAGENTA) {
                    painted.add(viewport.cellAt(x, y));
                }
            }
        }
        return painted;
    }

    private Viewport viewport() {
        return fromFx(() -> document().view().viewport());
    }

    private static Board soup(int width, int height) {
        Edges edges = Edges.wrap(width, height);
        return RandomFill.of(Board.empty(edges), edges.box(), 0.35, new SplittableRandom(1));
    }
}
