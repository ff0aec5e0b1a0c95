package life.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryBudgetTest {

    @ParameterizedTest
    @ValueSource(longs = {64, 256, 4096, 65_536})
    void fullCachesDoNotPauseTheGame(long heapMegabytes) {
        long heap = heapMegabytes << 20;
        MemoryBudget budget = MemoryBudget.of(heap);
        long total = budget.engineBytes()
                + 3 * budget.historyBytes()
                + 19 * budget.hiddenHistoryBytes(19)
                + 5 * budget.analysisBytes();
        assertThat((double) total / (double) heap).isBetween(0.5, MemoryBudget.MAX_USED_SHARE);
    }
}
