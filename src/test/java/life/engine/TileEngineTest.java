package life.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tree.BitPlanes;
import life.core.tree.Quadtree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the tile engine promises beyond the {@link EngineContract}. */
class TileEngineTest {

    private static final Moment GLIDER = new Moment(Board.fromPicture(".O.\n..O\nOOO"), 0);

    private final Engine engine = Engine.tiles();

    @Test
    void carriesOnAfterABoardThatIsTooLarge() {
        Moment later = engine.advance(GLIDER, 3);
        Moment vast = later.with(later.board().withPlanes(BitPlanes.of(Quadtree.rectangle(0, 0, 1L << 30, 1L << 30))));

        assertThatThrownBy(() -> engine.advance(vast, 1)).isInstanceOf(OutOfMemoryError.class);
        assertThat(engine.advance(later, 1)).isEqualTo(later.next());
    }

    @Test
    void leapsWithABlinkerAcrossTheCornerOfTheLargestTorus() {
        Board torus = Board.empty(Edges.wrap(Edges.MAX_SIZE, Edges.MAX_SIZE));
        Point corner = new Point(torus.edges().box().x(), torus.edges().box().y());
        Board blinker =
                torus.with(corner, true).with(corner.plus(1, 0), true).with(corner.plus(Edges.MAX_SIZE - 1, 0), true);

        assertThat(engine.advance(new Moment(blinker, 1), Moment.MAX_GENERATION - 1))
                .isEqualTo(new Moment(blinker.next(), Moment.MAX_GENERATION));
    }

    /** A run this long centres the pattern in one tile, and steps that tile alone until a change reaches its edge. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B345/S5", "B36/S125", "B01346/S023"})
    void runsASmallPatternAsHashLifeDoes(String rule) {
        Moment start = new Moment(Boards.soup(14, Edges.INFINITE).withAutomaton(Rule.parse(rule)), 1);
        RecordingWatcher watcher = new RecordingWatcher(41, Long.MAX_VALUE);
        Moment end = engine.advance(start, 4100, watcher);

        Engine hashLife = Engine.hashLife();
        Moment now = start;
        for (RecordingWatcher.Sample sample : watcher.samples) {
            now = hashLife.advance(now, 41);
            assertThat(sample).isEqualTo(RecordingWatcher.Sample.of(now));
        }
        assertThat(end).isEqualTo(now);
    }

    @Test
    void countsMoreWorkForARuleThatDependsOnShapes() {
        MeteredEngine life = new TileEngine(1 << 20);
        MeteredEngine shapes = new TileEngine(1 << 20);
        life.advance(GLIDER, 1);
        shapes.advance(GLIDER.with(GLIDER.board().withAutomaton(Rule.parse("B3/S2-i34q"))), 1);
        assertThat(shapes.work()).isGreaterThan(4 * life.work());
    }

    @Test
    void returnsTheStartIfCancelledWhileLoading() {
        Moment line = GLIDER.with(GLIDER.board().withPlanes(BitPlanes.of(Quadtree.rectangle(0, 0, 100_000, 0))));
        int[] polls = {0};

        assertThat(engine.advance(line, 5, () -> ++polls[0] > 1)).isSameAs(line);
        assertThat(engine.advance(GLIDER, 2)).isEqualTo(GLIDER.next().next());
    }
}
