package life.engine.tile.kernel;

import static life.engine.tile.kernel.TileKernel.BOTTOM;
import static life.engine.tile.kernel.TileKernel.LENGTH;
import static life.engine.tile.kernel.TileKernel.TOP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import life.core.MooreNeighbourhood;
import life.core.rule.Rule;
import life.engine.tile.RandomBoards;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class TileKernelTest {

    private static final int WEST = 2 * LENGTH;
    private static final int TILE = LENGTH;
    private static final int EAST = 0;

    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void bothKernelsApplyTheRuleWithinTheMaskAndReportTheColumnsChanged(@ForAll long seed) {
        Random random = new Random(seed);
        Rule rule = RandomBoards.rule(random).against(random.nextBoolean());
        long[] cells = random.longs(4 * LENGTH).toArray();
        long[] before = random.longs(4 * LENGTH).toArray();
        long columns = random.nextBoolean() ? -1L : random.nextLong();
        long[] mask =
                random.longs(LENGTH).map(row -> row % 8 == 0 ? 0 : columns).toArray();

        long[] expected = before.clone();
        long changes = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            expected[TILE + y] = (nextRow(rule, cells, y) & mask[y]) | (before[TILE + y] & ~mask[y]);
            changes |= expected[TILE + y] ^ before[TILE + y];
        }

        for (TileKernel kernel : List.of(TileKernel.scalar(rule), TileKernel.vector(rule))) {
            long[] next = before.clone();
            long[] scratch = random.longs(TileKernel.SCRATCH_LENGTH).toArray();
            assertThat(kernel.step(cells, WEST, TILE, EAST, mask, next, scratch))
                    .isEqualTo(changes);
            assertThat(next).as("%s", rule).isEqualTo(expected);
            assertThat(kernel.step(cells, WEST, TILE, EAST, mask, next, scratch))
                    .isZero();
        }
    }

    private static long nextRow(Rule rule, long[] cells, int y) {
        long row = 0;
        for (int x = 0; x < Long.SIZE; x++) {
            int bits = 0;
            for (int i = 0; i < 9; i++) {
                bits = bits << 1 | cell(cells, x + i % 3 - 1, y + i / 3 - 1);
            }
            row |= rule.givesLife(new MooreNeighbourhood(bits)) ? 1L << x : 0;
        }
        return row;
    }

    private static int cell(long[] cells, int x, int y) {
        int tile = x < 0 ? WEST : x < Long.SIZE ? TILE : EAST;
        return (int) (cells[tile + y] >>> Math.floorMod(x, Long.SIZE)) & 1;
    }
}
