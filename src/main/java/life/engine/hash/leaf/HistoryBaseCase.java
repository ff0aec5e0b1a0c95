package life.engine.hash.leaf;

import life.core.rule.HistoryRule;
import life.core.rule.NeighbourhoodType;
import life.core.rule.Rule;

/** The base case for History's seven states: the base rule runs on the lowest plane, and the other two record it. */
final class HistoryBaseCase extends BitSlicedBaseCase {

    private final StripKernel kernel;
    private final StripKernel adjacency;
    private final long[] lives = new long[Strip.WORDS];
    private final long[] besideWall = new long[Strip.WORDS];

    HistoryBaseCase(HistoryRule rule) {
        super(BitLeafFormat.of(rule));
        NeighbourhoodType adjacent = rule.base().neighbourhood();
        this.kernel = StripKernel.of(rule.against(rule.backgroundAt(0)).base());
        this.adjacency = StripKernel.of(Rule.of(walls -> adjacent.count(walls) > 0));
    }

    @Override
    void step(long[][] strips, int count) {
        long anyWall = 0;
        for (int i = 0; i <= count; i++) {
            lives[i] = strips[0][i];
            besideWall[i] = strips[1][i] & strips[2][i];
            anyWall |= besideWall[i];
        }
        kernel.step(lives, count);
        if (anyWall != 0) {
            adjacency.step(besideWall, count);
        }
        for (int i = 0; i < count; i++) {
            long ones = aligned(strips[0], i);
            long twos = aligned(strips[1], i);
            long fours = aligned(strips[2], i);
            long alive = lives[i] & ~(twos & fours) & ~(ones & besideWall[i]);
            long dies = ones & ~alive; // 1 becomes 2, and 3 and 5 become 4.
            long born = alive & ~ones; // 0 and 2 become 1, and 4 becomes 3.
            long same = ~(dies | born);
            strips[0][i] = alive;
            strips[1][i] = (same & twos) | (dies & ~(twos | fours)) | (born & fours);
            strips[2][i] = (same & fours) | (dies & (twos | fours));
        }
    }
}
