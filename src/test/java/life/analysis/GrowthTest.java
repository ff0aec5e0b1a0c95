package life.analysis;

import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.EATER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.after;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.soup;
import static life.analysis.SamplePatterns.start;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Optional;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;
import life.library.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {

    private static final CancellationToken NEVER = CancellationToken.never();

    private static Optional<Growth> lasting(Board board, long limit) {
        return new GrowthSearch(start(board), limit, new Simulator(Engine.automatic(), NEVER)).lasting();
    }

    private static Board named(String name) {
        return Library.find(name).orElseThrow().pattern().board();
    }

    /** The living cell that is furthest from the origin after some generations. */
    private static Point front(Board board, long generations) {
        return after(generations, board)
                .occupiedCells()
                .max(Comparator.comparingLong(cell -> Math.abs(cell.x()) + Math.abs(cell.y())))
                .orElseThrow();
    }

    private static long gain(Board board, long from, long generations) {
        Board first = after(from, board);
        return after(generations, first).populationAsLong() - first.populationAsLong();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gosper glider gun", "Wickstretcher", "Tubstretcher", "Pufferfish"})
    void growthThatNothingDisturbsIsCheckedToTheLimit(String name) {
        Growth growth = new GrowthSearch(new Moment(named(name), 501), 20_000, new Simulator(Engine.automatic(), NEVER))
                .lasting()
                .orElseThrow();
        assertThat(growth.objects()).hasSize(1);
        assertThat(growth.lines()).endsWith("Checked up to generation 20,501");
    }

    /** The debris is met at generation 8,000, which is past the limit. 1,440 is a multiple of every period here. */
    @ParameterizedTest
    @CsvSource({"Gosper glider gun, 1", "Gosper glider gun, 2", "Wickstretcher, 3", "Tubstretcher, 4", "Pufferfish, 5"})
    void growthIntoDebrisIsReportedOnlyIfAPlainRunShowsIt(String name, long seed) {
        Point front = front(named(name), 8000);
        Board board =
                all(named(name), after(2000, soup(12, Edges.INFINITE, seed)).translated(front.x(), front.y()));
        boolean goesOn = gain(board, 60_000, 1440) == gain(named(name), 60_000, 1440);
        assertThat(lasting(board, 1000).isPresent()).isEqualTo(goesOn);
    }

    @Test
    void aGunOutlastsAWickstretcherThatHitsABlock() {
        Board stretcher = named("Wickstretcher");
        Board board = all(stretcher, BLOCK.translated(-1000, 7), GUN.translated(3000, 1000));
        assertThat(lasting(board, 100_000).orElseThrow().objects())
                .map(GrowingObject::name)
                .containsExactly("Gosper glider gun");
    }

    @Test
    void aGunWhoseStreamIsEatenFarAwayDoesNotMakeTheBoardGrow() {
        Board eaten = all(GUN, EATER.translated(5044, 5030));
        assertThat(gain(eaten, 30_000, 300)).isZero();
        assertThat(after(30_000, eaten).populationAsLong()).isGreaterThan(3000);
        assertThat(lasting(eaten, 1000)).isEmpty();
    }
}
