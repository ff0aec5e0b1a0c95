package life.engine.tile.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import life.core.rule.Rule;
import org.junit.jupiter.api.Test;

class KernelSelectorTest {

    private final List<Runnable> warmUps = new ArrayList<>();
    private final KernelSelector selector = new KernelSelector(Rule.LIFE, warmUps::add);

    @Test
    void aShortRunDoesNotWarmUpTheVectorKernel() {
        step(100, 1000);
        assertThat(warmUps).isEmpty();
    }

    @Test
    void aLongRunWarmsItUpOnceAndTheChosenKernelGivesTheSameCells() {
        TileKernel first = selector.fastestFor(1, 1);
        step(1000, 5000);
        assertThat(warmUps).hasSize(1);
        assertThat(selector.fastestFor(1, 1)).isSameAs(first);

        warmUps.get(0).run();
        assertThat(nextOfRandomTile(selector.fastestFor(1, 1))).isEqualTo(nextOfRandomTile(first));
    }

    private void step(int tiles, int generations) {
        for (int generation = 0; generation < generations; generation++) {
            selector.fastestFor(tiles, generations);
        }
    }

    private static long[] nextOfRandomTile(TileKernel kernel) {
        long[] cells = new Random(1).longs(2L * TileKernel.LENGTH).toArray();
        long[] mask = new long[TileKernel.LENGTH];
        long[] next = new long[TileKernel.LENGTH];
        Arrays.fill(mask, -1L);
        kernel.step(cells, 0, 0, 0, mask, next, new long[TileKernel.SCRATCH_LENGTH]);
        return next;
    }
}
