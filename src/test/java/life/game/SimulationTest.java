package life.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import life.core.Board;
import life.game.Simulation.Manner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SimulationTest {

    private final Simulation simulation = new Simulation(new Game(Board.fromPicture("OOO")), snapshot -> {});
    private final Semaphore started = new Semaphore(0);

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void aWaitingCommandCancelsOneThatGivesWay() {
        CompletableFuture<Boolean> endless = simulation.submit(Manner.GIVES_WAY, this::untilCancelled);
        started.acquireUninterruptibly();
        assertThat(simulation.isIdle()).isFalse();
        simulation.submit(Manner.FINISHES, SimulationTest::step).join();
        assertThat(endless).isCompletedWithValue(true);
        assertThat(simulation.isIdle()).isTrue();
    }

    @Test
    void aResumingCommandLetsOthersPassUntilItIsCancelled() {
        CompletableFuture<Boolean> endless = simulation.submit(Manner.RESUMES, this::untilCancelled);
        started.acquireUninterruptibly();
        assertThat(simulation.submit(Manner.FINISHES, SimulationTest::step).join())
                .isEqualTo(1);
        started.acquireUninterruptibly();
        assertThat(endless).isNotDone();
        simulation.cancel();
        assertThat(endless.join()).isTrue();
        assertThat(simulation.isIdle()).isTrue();
    }

    @Test
    void stepsDoNotCancelOneAnother() {
        CompletableFuture<Long> first = simulation.submit(Manner.FINISHES, SimulationTest::step);
        simulation.submit(Manner.FINISHES, SimulationTest::step).join();
        assertThat(first).isCompletedWithValue(1L);
        assertThat(simulation.latest().generation()).isEqualTo(2);
    }

    @Test
    void cancellingEndsAnyJourneyButNotTheNext() {
        CompletableFuture<Boolean> endless = simulation.submit(Manner.FINISHES, this::untilCancelled);
        started.acquireUninterruptibly();
        simulation.cancel();
        assertThat(simulation.submit(Manner.FINISHES, SimulationTest::step).join())
                .isEqualTo(1);
        assertThat(endless).isCompletedWithValue(true);
    }

    @Test
    void theGameGoesOnAfterMemoryRanOut() {
        CompletableFuture<Long> failed = simulation.submit(Manner.FINISHES, (game, journey) -> {
            throw new OutOfMemoryError();
        });
        assertThat(simulation.submit(Manner.FINISHES, SimulationTest::step).join())
                .isEqualTo(1);
        assertThat(failed).isCompletedExceptionally();
    }

    private static long step(Game game, Journey journey) {
        game.advance(1, journey);
        return game.now().generation();
    }

    private boolean untilCancelled(Game game, Journey journey) {
        started.release();
        while (!journey.isCancelled()) {
            Thread.onSpinWait();
        }
        return true;
    }
}
