package life.engine.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrewTest {

    private final Crew crew = new Crew(3, 1);

    @Test
    void doesEverySlotOnceInEveryJob() {
        int[] visits = new int[101];
        for (int job = 0; job < 500; job++) {
            crew.run(visits.length, visits.length, (worker, from, to) -> {
                IntStream.range(from, to).forEach(slot -> visits[slot]++);
            });
        }
        assertThat(visits).containsOnly(500);
    }

    @Test
    void passesOnWhatAHelperThrows() {
        CountDownLatch helped = new CountDownLatch(1);
        Crew.Task task = (worker, from, to) -> {
            if (worker == 0) {
                await(helped);
            } else {
                helped.countDown();
                throw new OutOfMemoryError("in a helper");
            }
        };
        assertThatThrownBy(() -> crew.run(100, 100, task)).hasMessage("in a helper");
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(1, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
