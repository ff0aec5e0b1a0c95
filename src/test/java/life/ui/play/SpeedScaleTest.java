package life.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import life.game.StepScheduler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedScaleTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7.3     | 7 a second
            12345   | 12,000 a second
            999999  | 1 million a second
            2.36e10 | 24 billion a second
            1.2e30  | 1.2 × 10^30 a second
            """)
    void writesARateInWords(double rate, String label) {
        assertThat(SpeedScale.label(rate)).isEqualTo(label);
    }

    @Test
    void theKeysGoToTheNextStopAndStayAtTheEnds() {
        assertThat(SpeedScale.faster(7)).isEqualTo(10);
        assertThat(SpeedScale.slower(7)).isEqualTo(5);
        assertThat(SpeedScale.faster(10)).isEqualTo(15);
        assertThat(SpeedScale.slower(1)).isEqualTo(1);
        assertThat(SpeedScale.faster(StepScheduler.MAX)).isEqualTo(StepScheduler.MAX);
    }
}
