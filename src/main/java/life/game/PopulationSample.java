package life.game;

import java.math.BigInteger;
import life.core.Moment;

/** The number of living cells at a generation. The trails and marks of a History rule do not count. */
public record PopulationSample(long generation, BigInteger population) {

    static PopulationSample of(Moment moment) {
        return new PopulationSample(moment.generation(), moment.board().living().population());
    }
}
