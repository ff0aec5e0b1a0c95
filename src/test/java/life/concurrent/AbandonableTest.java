package life.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import life.core.error.RefusalException;
import org.junit.jupiter.api.Test;

class AbandonableTest {

    @Test
    void givesTheResultOrTheFailure() {
        assertThat(Abandonable.compute(() -> 42, CancellationToken.never())).isEqualTo(42);
        assertThatThrownBy(() -> Abandonable.compute(
                        () -> {
                            throw new RefusalException("too large");
                        },
                        CancellationToken.never()))
                .hasCauseInstanceOf(RefusalException.class);
    }

    @Test
    void stopsWaitingForAComputationThatHasStarted() {
        AtomicBoolean started = new AtomicBoolean();
        CompletableFuture<Integer> end = new CompletableFuture<>();
        assertThatThrownBy(() -> Abandonable.compute(
                        () -> {
                            started.set(true);
                            return end.join();
                        },
                        started::get))
                .isInstanceOf(CancellationException.class);
        end.complete(0);
    }
}
