package life.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepSchedulerTest {

    private final StepScheduler scheduler = new StepScheduler();

    @ParameterizedTest
    @ValueSource(doubles = {1, 10, 120, 5000, 1e6})
    void keepsTheRateInOddStrides(double rate) {
        List<Long> strides = play(rate, 60, Long.MAX_VALUE);
        assertThat(strides.stream().mapToDouble(Long::doubleValue).sum()).isCloseTo(60 * rate, withinPercentage(2));
        assertThat(strides).allMatch(stride -> stride % 2 == 1);
    }

    @Test
    void theGameDoesNotRaceAfterAStall() {
        play(10, 1, Long.MAX_VALUE);
        long generations = 0;
        for (int frame = 0; frame < 10; frame++) {
            long stride = scheduler.generationsDue(10, 100, true);
            scheduler.recordStride(stride, 100);
            generations += stride;
        }
        assertThat(generations).isBetween(1L, 4L);
    }

    @Test
    void aSlowMachineReportsTheRateThatItAchieves() {
        play(1e6, 5, 10);
        assertThat(scheduler.achieved().orElseThrow()).isCloseTo(600, withinPercentage(5));
    }

    @Test
    void missedFramesShortenTheEnginesTimeUntilTheyStop() {
        double usual = scheduler.strideSeconds();
        for (int frame = 1; frame <= 10; frame++) {
            scheduler.generationsDue(StepScheduler.MAX, frame / 30.0 - 1, true);
        }
        assertThat(scheduler.strideSeconds()).isLessThan(usual / 2);
        play(StepScheduler.MAX, 5, 100);
        assertThat(scheduler.strideSeconds()).isEqualTo(usual);
    }

    @Test
    void maxAsksForFarMoreThanTheEngineAchieves() {
        List<Long> strides = play(StepScheduler.MAX, 8, 100);
        assertThat(strides).isSorted().last().isEqualTo(1L << 18);
        assertThat(strides).filteredOn(stride -> stride > 256).allMatch(stride -> Long.bitCount(stride) == 1);
    }

    @Test
    void maxTakesSomeSecondsToReachTheLastGeneration() {
        assertThat(play(StepScheduler.MAX, 3, Long.MAX_VALUE)).allMatch(stride -> stride < 1L << 45 && stride % 2 == 1);
    }

    @Test
    void whenZoomedFarOutTheMaximumStrideIsAPowerOfTwo() {
        play(StepScheduler.MAX, 1, Long.MAX_VALUE);
        assertThat(scheduler.generationsDue(StepScheduler.MAX, 1, false))
                .matches(stride -> stride > 1000 && Long.bitCount(stride) == 1);
    }

    /** The strides asked for at sixty frames a second, of an engine that runs at most so many generations in one. */
    private List<Long> play(double rate, double seconds, long generationsPerFrame) {
        List<Long> strides = new ArrayList<>();
        for (double now = 0; now < seconds; now += 1.0 / 60) {
            long stride = scheduler.generationsDue(rate, now, true);
            if (stride > 0) {
                strides.add(stride);
                scheduler.recordStride(Math.min(stride, generationsPerFrame), now);
            }
        }
        return strides;
    }
}
