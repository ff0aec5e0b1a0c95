package life.analysis.simulation;

import static life.analysis.SamplePatterns.DIEHARD;
import static life.analysis.SamplePatterns.FIGURE_EIGHT;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.PENTADECATHLON;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.rows;
import static life.analysis.SamplePatterns.soup;
import static life.analysis.SamplePatterns.start;
import static life.analysis.SamplePatterns.under;
import static life.concurrent.CancellationToken.never;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import life.analysis.simulation.PopulationTrend.Trend;
import life.core.Board;
import life.core.Edges;
import life.engine.Engine;
import org.junit.jupiter.api.Test;

class PopulationTrendTest {

    @Test
    void repeatingObjectsArePeriodic() {
        assertThat(trend(all(PENTADECATHLON, FIGURE_EIGHT.translated(30, 0), GLIDER.translated(0, 30))))
                .isEqualTo(Trend.PERIODIC);
    }

    @Test
    void aGunIsGrowing() {
        assertThat(trend(GUN)).isEqualTo(Trend.GROWING);
    }

    @Test
    void anUnsettledPatternIsIrregular() {
        assertThat(trend(soup(200, Edges.INFINITE, 1))).isEqualTo(Trend.IRREGULAR);
        assertThat(trend(DIEHARD)).isEqualTo(Trend.IRREGULAR);
        assertThat(trend(under("B2a/S", rows("OO")))).isEqualTo(Trend.IRREGULAR);
    }

    @Test
    void theRecurrenceOfASumIsAsLongAsItsPeriodsAddedAndNotMultiplied() {
        List<Long> sum =
                LongStream.range(0, 200).mapToObj(n -> n % 11 + n % 13 + n % 17).toList();
        assertThat(LinearRecurrence.shortestFor(sum).length()).isEqualTo(1 + 10 + 12 + 16);
    }

    private static Trend trend(Board board) {
        return PopulationTrend.of(start(board), new Simulator(Engine.automatic(), never()))
                .trend();
    }
}
