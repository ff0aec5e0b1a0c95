package life.engine.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BranchTableTest {

    /** The table grows large enough for another thread to build its index, while nodes are added and results stored. */
    @Test
    void findsEveryNodeAgainWhileItGrows() {
        BranchTable table = new BranchTable();
        IntStream wronglyNumbered = IntStream.range(1, 2_500_000).filter(node -> {
            int added = table.join(node, 0, 0, 1);
            table.setResult(added, node);
            int earlier = (node + 1) / 2;
            return added != node || table.result(table.join(earlier, 0, 0, 1)) != earlier;
        });

        assertThat(wronglyNumbered).isEmpty();
        assertThat(IntStream.range(1, table.size()).filter(node -> table.join(node, 0, 0, 1) != node))
                .isEmpty();
    }
}
