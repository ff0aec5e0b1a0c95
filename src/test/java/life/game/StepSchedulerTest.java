package life.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepSchedulerTest {

    private final StepScheduler scheduler = new StepScheduler();

    @ParameterizedTest
    @ValueSource(doubles = {1, 10, 120, 5000, 1e6})
    void keepsTheRateInOddStrides(double rate) {
        List<Long> strides = play(rate, 60, stride -> 0);
        assertThat(strides.stream().mapToDouble(Long::doubleValue).sum()).isCloseTo(60 * rate, withinPercentage(2));
        assertThat(strides).allMatch(stride -> stride % 2 == 1);
    }

    @Test
    void theGameDoesNotRaceAfterAStall() {
        play(10, 1, stride -> 0);
        assertThat(scheduler.generationsDue(10, 100, true)
                        + scheduler.generationsDue(10, 100, true)
                        + scheduler.generationsDue(10, 100, true)
                        + scheduler.generationsDue(10, 100, true))
                .isBetween(1L, 4L);
    }

    @Test
    void aSlowMachineStillGivesFramesAndReportsItsRate() {
        assertThat(play(1e6, 5, stride -> stride * 0.001)).allMatch(stride -> stride <= 24);
        assertThat(scheduler.achieved().orElseThrow()).isBetween(400.0, 1000.0);
    }

    @Test
    void maxKeepsAcceleratingWhileStridesAreCheap() {
        assertThat(play(StepScheduler.MAX, 6, stride -> 0.001))
                .isSorted()
                .last()
                .matches(stride -> stride > 1L << 30);
    }

    @Test
    void whenZoomedFarOutTheMaximumStrideIsAPowerOfTwo() {
        play(StepScheduler.MAX, 1, stride -> 0.001);
        assertThat(scheduler.generationsDue(StepScheduler.MAX, 1, false))
                .matches(stride -> stride > 1000 && Long.bitCount(stride) == 1);
    }

    /** The strides asked for at sixty frames a second, on a machine with the given costs. */
    private List<Long> play(double rate, double seconds, LongToDoubleFunction cost) {
        List<Long> strides = new ArrayList<>();
        for (double now = 0; now < seconds; now += 1.0 / 60) {
            long stride = scheduler.generationsDue(rate, now, true);
            if (stride > 0) {
                strides.add(stride);
                scheduler.recordStride(stride, cost.applyAsDouble(stride), now);
            }
        }
        return strides;
    }
}
