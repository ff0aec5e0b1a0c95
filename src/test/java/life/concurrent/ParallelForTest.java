package life.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelForTest {

    private final ParallelFor parallel = new ParallelFor(3, 1);

    @Test
    void doesEverySlotOnceInEveryJob() {
        int[] visits = new int[101];
        for (int loop = 0; loop < 500; loop++) {
            parallel.run(visits.length, visits.length, (worker, from, to) -> {
                IntStream.range(from, to).forEach(slot -> visits[slot]++);
            });
        }
        assertThat(visits).containsOnly(500);
    }

    @Test
    void passesOnWhatAHelperThrows() {
        CountDownLatch helped = new CountDownLatch(1);
        ParallelFor.Task task = (worker, from, to) -> {
            if (worker == 0) {
                await(helped);
            } else {
                helped.countDown();
                throw new OutOfMemoryError("in a helper");
            }
        };
        assertThatThrownBy(() -> parallel.run(100, 100, task)).hasMessage("in a helper");
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(1, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
