package life.analysis;

import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.EATER;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.MAX_COORDINATE;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.after;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import life.core.Board;
import life.core.Moment;
import life.engine.Watcher;
import org.junit.jupiter.api.Test;

class EndingTest {

    private final Analysis analysis = new Analysis();

    @Test
    void aGunIsFoundToGrowWithoutSearchingToTheLimitForSettling() {
        List<Long> searched = new ArrayList<>();
        Watcher watcher = new Watcher() {
            @Override
            public boolean isCancelled() {
                return false;
            }

            @Override
            public void reached(long generation) {
                searched.add(generation);
            }
        };

        assertThat(analysis.withWatcher(watcher).ending(start(GUN)))
                .isInstanceOfSatisfying(
                        Growth.class, growth -> assertThat(growth.checkedTo()).isEqualTo(100_000));
        assertThat(searched).isNotEmpty().allMatch(generation -> generation < 10_000);
    }

    @Test
    void growthThatIsDestroyedWithinTheLimitSettles() {
        Board doomed = all(GUN, GLIDER.translated(15 - 5000, -5000));

        assertThat(analysis.ending(start(doomed)))
                .isInstanceOfSatisfying(
                        Settling.class,
                        settling -> assertThat(settling.generation()).isEqualTo(20_405));
    }

    @Test
    void growthThatEndsBeyondTheLimitIsUnknown() {
        assertThat(analysis.withLimit(5000).ending(start(all(GUN, EATER.translated(5044, 5030)))))
                .isEqualTo(new Ending.Unknown(5000, Ending.Limit.GENERATIONS));
    }

    @Test
    void theLimitCountsFromTheGenerationThatARunHasReached() {
        Moment first = start(R_PENTOMINO);
        Moment now = new Moment(after(1100, R_PENTOMINO), 1100);

        assertThat(analysis.withLimit(2).ending(first, now))
                .isEqualTo(new Ending.Unknown(1102, Ending.Limit.GENERATIONS));
        assertThat(analysis.withLimit(3).ending(first, now))
                .isEqualTo(analysis.ending(first))
                .isInstanceOf(Settling.class);
    }

    @Test
    void aPatternAtTheCoordinateAndGenerationLimitsEndsAsItDoesAnywhere() {
        Moment last = new Moment(R_PENTOMINO.translated(MAX_COORDINATE - 2, 0), Moment.MAX_GENERATION);

        assertThat(analysis.ending(last)).isInstanceOfSatisfying(Settling.class, settling -> {
            assertThat(settling.generation()).isEqualTo(Moment.MAX_GENERATION + 1103);
            assertThat(analysis.census(settling.ash()).summary(2)).isEqualTo("8 blocks and 17 other objects");
        });
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> analysis.ending(start(BLOCK))).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aNegativeLimitIsRefused() {
        assertThatThrownBy(() -> analysis.withLimit(-1)).hasMessageContaining("from 0 to 10^18");
    }
}
