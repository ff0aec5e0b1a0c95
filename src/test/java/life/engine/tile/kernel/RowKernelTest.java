package life.engine.tile.kernel;

import static life.engine.tile.kernel.RowKernel.OWN_CELLS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Moment;
import life.core.rule.Rule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RowKernelTest {

    private static final int TILE = 64;

    static List<Rule> rules() {
        Random random = new Random(1);
        return List.of(
                Rule.LIFE,
                Rule.parse("B3678/S34678"),
                Rule.parse("B01245/S0125"),
                Rule.parse("B1357/S02468"),
                Rule.parse("B28/S017"),
                Rule.parse("B2-a/S12"),
                Rule.of(cells -> random.nextBoolean()));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void bothBackEndsStepTwoGenerationsAndReportTheChanges(Rule rule) {
        for (RowKernelPair kernels : List.of(RowKernelPair.scalar(rule), RowKernelPair.vector(rule))) {
            long[] even = new long[3 * TILE];
            Random random = new Random(2);
            for (int y : new int[] {2, 3, 4, 30, 31, 33, 59, 60, 61}) {
                even[TILE + y] = random.nextLong();
            }
            long[] before = even.clone();
            long[] odd = new long[even.length];
            long[] changes = new long[RowKernel.CHANGES_LENGTH];
            long rows = 0xFE00_000F_F000_007FL;

            kernels.toOdd().step(even, odd, TILE, rows, changes);
            long changedRows = kernels.toEven().step(odd, even, TILE, rows, changes);

            Board expected = new Moment(board(before).withAutomaton(rule), 0)
                    .next()
                    .next()
                    .board();
            Box own = new Box(RowKernel.HALO, 0, Long.SIZE - 2 * RowKernel.HALO, even.length);
            assertThat(board(even).cropped(own).hasSameCells(expected.cropped(own)))
                    .isTrue();
            long changedColumns = 0;
            for (int y = 0; y < TILE; y++) {
                long change = even[TILE + y] ^ before[TILE + y];
                assertThat(changedRows >>> y & 1).isEqualTo(change == 0 ? 0 : 1);
                long edgeChange = change & (RowKernel.WEST_EDGE | RowKernel.EAST_EDGE);
                assertThat(changes[RowKernel.EDGE_ROWS] >>> y & 1).isEqualTo(edgeChange == 0 ? 0 : 1);
                changedColumns |= change;
            }
            assertThat(changes[RowKernel.COLUMNS]).isEqualTo(changedColumns).isEqualTo(changedColumns & OWN_CELLS);
        }
    }

    private static Board board(long[] rows) {
        BoardBuilder cells = new BoardBuilder();
        for (int y = 0; y < rows.length; y++) {
            cells.addBits(0, y, rows[y]);
        }
        return cells.build();
    }
}
