package life.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.AutomatonNotation;
import life.core.rule.RuleFile;
import life.core.rule.RuleTree;
import life.core.tools.RandomFill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatesAndHexagonsTest {

    private static final Box ORIGIN = new Box(0, 0, 1, 1);

    @ParameterizedTest
    @ValueSource(strings = {"345/2/4", "LifeHistory", "B2/S34H", "B2/S34HHistory"})
    void incrementalPaintingEqualsAFullRepaintAtEveryZoom(String rule) {
        Board before = soup(rule).next();
        Board after = before.next();
        for (Zoom zoom : List.of(new Zoom(9, 0), new Zoom(3, 0), new Zoom(1, 0), new Zoom(1, 2), new Zoom(1, 7))) {
            Viewport view = Viewport.centredOn(Tiling.of(before.automaton()), ORIGIN, zoom, 131, 90);
            Raster raster = new Raster(131, 90);
            Painter painter = new Painter(raster);
            painter.paint(CellAges.unknown(before), view, Palette.DARK);
            painter.paint(CellAges.unknown(after), view, Palette.DARK);
            assertThat(Arrays.mismatch(
                            raster.pixels(),
                            Painter.render(after, view, Palette.DARK).pixels()))
                    .isEqualTo(-1);
        }
    }

    @Test
    void aCellThatChangesOnlyItsStateIsTheOnlyOneRepainted() {
        Board board = soup("345/2/4").withState(new Point(0, 0), 2);
        Viewport view = Viewport.centredOn(Tiling.SQUARE, ORIGIN, Zoom.ofCellSize(3), 131, 90);
        Painter painter = new Painter(new Raster(131, 90));
        painter.paint(CellAges.unknown(board), view, Palette.DARK);
        DirtyRegion dirty = painter.paint(CellAges.unknown(board.withState(new Point(0, 0), 3)), view, Palette.DARK);
        assertThat(dirty.bounds()).isEqualTo(view.regionOf(ORIGIN));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "3, 0", "5, 0", "8, 0", "13, 0", "32, 0", "9, -1000000000000000001"})
    void everyPixelHasTheColourOfTheHexagonThatAClickThereHits(int size, long offset) {
        Board board = soup("34/2/5H").next().next().withEdges(Edges.INFINITE).translated(offset, offset);
        Viewport view =
                Viewport.centredOn(Tiling.HEXAGONAL, ORIGIN.translated(offset, offset), Zoom.ofCellSize(size), 90, 70);
        Palette palette = Palette.LIGHT.withoutGrid();
        StateColours colours = new StateColours(board.automaton(), palette);
        int[] expected = new int[90 * 70];
        Arrays.setAll(expected, i -> colours.of(board.stateAt(view.cellAt(i % 90, Math.floorDiv(i, 90)))));
        assertThat(Arrays.mismatch(Painter.render(board, view, palette).pixels(), expected))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7, 16})
    void aHexagonTouchesExactlyItsSixNeighbours(int size) {
        Viewport view = Viewport.centredOn(Tiling.HEXAGONAL, ORIGIN, Zoom.ofCellSize(size), 60, 60);
        Set<Point> touching = new HashSet<>();
        for (int y = 1; y < 59; y++) {
            for (int x = 1; x < 59; x++) {
                if (ORIGIN.contains(view.cellAt(x, y))) {
                    touching.addAll(List.of(
                            view.cellAt(x - 1, y),
                            view.cellAt(x + 1, y),
                            view.cellAt(x, y - 1),
                            view.cellAt(x, y + 1)));
                }
            }
        }
        assertThat(touching)
                .hasSize(7)
                .allMatch(new Box(-1, -1, 3, 3)::contains)
                .doesNotContain(new Point(1, -1), new Point(-1, 1));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "100, 60", "7, 41", "5000, 3001"})
    void aFittedParallelogramIsWhollyInView(int width, int height) {
        Box box = new Box(-3, -5, width, height);
        Viewport view = Viewport.fitting(Tiling.HEXAGONAL, box, 400, 300, 4, 64);
        assertThat(view.region().intersection(view.regionOf(box))).isEqualTo(view.regionOf(box));
    }

    @Test
    void aViewThatFollowsAHexagonKeepsItInPlace() {
        Viewport view = Viewport.centredOn(Tiling.HEXAGONAL, ORIGIN, Zoom.ofCellSize(10), 60, 60);
        assertThat(view.following(7, -3).regionOf(ORIGIN.translated(7, -3))).isEqualTo(view.regionOf(ORIGIN));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 6, 9})
    void oneLivingCellStaysVisibleAmongTrailsWhenZoomedOut(int level) {
        Board empty = Board.empty(Edges.INFINITE).withAutomaton(AutomatonNotation.parse("LifeHistory"));
        Board board =
                empty.withState(empty.filled(new Box(0, 0, 2000, 2000)), 2).with(new Point(301, 407), true);
        Viewport view = Viewport.centredOn(Tiling.SQUARE, new Box(301, 407, 1, 1), new Zoom(1, level), 9, 9);
        Raster raster = Painter.render(board, view, Palette.LIGHT);
        int x = view.pixelX(301, 407);
        int y = view.pixelY(407);
        assertThat(raster.get(x + 1, y)).isEqualTo(new StateColours(board.automaton(), Palette.LIGHT).of(2));
        assertThat(Colours.contrast(raster.get(x, y), raster.get(x + 1, y))).isGreaterThan(1.8);
    }

    @Test
    void aRuleFilesColoursAreKeptUnlessTheyWouldBeInvisible() {
        Map<Integer, Integer> given = Map.of(1, 0xFFFFFF, 2, 0x000000, 3, 0xFFFF00, 4, 0x000080, 5, 0xFF0000);
        RuleFile rule = new RuleFile(
                "Colourful",
                new RuleTree(6, List.of(new Point(0, 0)), new int[] {0, 1, 2, 3, 4, 5}),
                "",
                given,
                Map.of());
        for (Palette palette : List.of(Palette.LIGHT, Palette.DARK)) {
            StateColours colours = new StateColours(rule, palette);
            assertThat(given.keySet().stream().map(colours::of))
                    .doesNotHaveDuplicates()
                    .contains(0xFFFF0000)
                    .allMatch(colour -> Colours.contrast(colour, palette.dead()) >= 2);
        }
    }

    private static Board soup(String rule) {
        Edges edges = Edges.walls(31, 22);
        return RandomFill.of(
                Board.empty(edges).withAutomaton(AutomatonNotation.parse(rule)),
                edges.box(),
                0.3,
                new SplittableRandom(1));
    }
}
