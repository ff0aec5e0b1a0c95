package life.analysis;

import static life.analysis.Zoo.DIEHARD;
import static life.analysis.Zoo.FIGURE_EIGHT;
import static life.analysis.Zoo.GLIDER;
import static life.analysis.Zoo.GUN;
import static life.analysis.Zoo.PATIENT;
import static life.analysis.Zoo.PENTADECATHLON;
import static life.analysis.Zoo.all;
import static life.analysis.Zoo.rows;
import static life.analysis.Zoo.soup;
import static life.analysis.Zoo.start;
import static life.analysis.Zoo.under;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import life.analysis.Pulse.Rhythm;
import life.core.Board;
import life.core.Edges;
import org.junit.jupiter.api.Test;

class PulseTest {

    @Test
    void repeatingObjectsHaveASteadyPulse() {
        assertThat(rhythm(all(PENTADECATHLON, FIGURE_EIGHT.translated(30, 0), GLIDER.translated(0, 30))))
                .isEqualTo(Rhythm.STEADY);
    }

    @Test
    void aGunHasARisingOne() {
        assertThat(rhythm(GUN)).isEqualTo(Rhythm.RISING);
    }

    @Test
    void whatIsStillChangingHasNeither() {
        assertThat(rhythm(soup(200, Edges.INFINITE, 1))).isEqualTo(Rhythm.IRREGULAR);
        assertThat(rhythm(DIEHARD)).isEqualTo(Rhythm.IRREGULAR);
        assertThat(rhythm(under("B2a/S", rows("OO")))).isEqualTo(Rhythm.IRREGULAR);
    }

    @Test
    void theRecurrenceOfASumIsAsLongAsItsPeriodsAddedAndNotMultiplied() {
        List<Long> sum =
                LongStream.range(0, 200).mapToObj(n -> n % 11 + n % 13 + n % 17).toList();
        assertThat(Recurrence.shortestFor(sum).length()).isEqualTo(1 + 10 + 12 + 16);
    }

    private static Rhythm rhythm(Board board) {
        return Pulse.of(start(board), PATIENT).rhythm();
    }
}
