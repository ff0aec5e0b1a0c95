package life.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.game.GameThread.CancelPolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GameThreadTest {

    private final GameThread executor =
            new GameThread(new Game(Board.fromPicture("OOO"), MemoryBudget.ofHeap()), Runnable::run, snapshot -> {});
    private final Semaphore started = new Semaphore(0);

    @AfterEach
    void close() {
        executor.close();
    }

    @Test
    void aLaterCommandCancelsOneWithThatPolicy() {
        CompletableFuture<Boolean> endless = executor.submit(CancelPolicy.CANCEL_IF_OVERTAKEN, this::untilCancelled);
        started.acquireUninterruptibly();
        assertThat(executor.isIdle()).isFalse();
        executor.submit(CancelPolicy.RUN_TO_END, GameThreadTest::step).join();
        assertThat(endless).isCompletedWithValue(true);
        assertThat(executor.isIdle()).isTrue();
    }

    @Test
    void aResumingCommandLetsOthersPassUntilItIsCancelled() {
        CompletableFuture<Boolean> endless = executor.submit(CancelPolicy.RESUME_IF_OVERTAKEN, this::untilCancelled);
        started.acquireUninterruptibly();
        assertThat(executor.submit(CancelPolicy.RUN_TO_END, GameThreadTest::step)
                        .join())
                .isEqualTo(1);
        started.acquireUninterruptibly();
        assertThat(endless).isNotDone();
        executor.cancel();
        assertThat(endless.join()).isTrue();
        assertThat(executor.isIdle()).isTrue();
    }

    @Test
    void stepsDoNotCancelOneAnother() {
        CompletableFuture<Long> first = executor.submit(CancelPolicy.RUN_TO_END, GameThreadTest::step);
        executor.submit(CancelPolicy.RUN_TO_END, GameThreadTest::step).join();
        assertThat(first).isCompletedWithValue(1L);
        assertThat(executor.latest().generation()).isEqualTo(2);
    }

    @Test
    void cancelStopsTheRunningCommandButNotLaterOnes() {
        CompletableFuture<Boolean> endless = executor.submit(CancelPolicy.RUN_TO_END, this::untilCancelled);
        started.acquireUninterruptibly();
        executor.cancel();
        assertThat(executor.submit(CancelPolicy.RUN_TO_END, GameThreadTest::step)
                        .join())
                .isEqualTo(1);
        assertThat(endless).isCompletedWithValue(true);
    }

    @Test
    void theGameGoesOnAfterMemoryRanOut() {
        CompletableFuture<Long> failed = executor.submit(CancelPolicy.RUN_TO_END, (game, monitor) -> {
            throw new OutOfMemoryError();
        });
        assertThat(executor.submit(CancelPolicy.RUN_TO_END, GameThreadTest::step)
                        .join())
                .isEqualTo(1);
        assertThat(failed).isCompletedExceptionally();
    }

    private static long step(Game game, RunMonitor monitor) {
        game.advance(1, monitor);
        return game.now().generation();
    }

    private boolean untilCancelled(Game game, RunMonitor monitor) {
        started.release();
        while (!monitor.isCancelled()) {
            Thread.onSpinWait();
        }
        return true;
    }
}
