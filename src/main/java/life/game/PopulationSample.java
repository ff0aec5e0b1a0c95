package life.game;

import java.math.BigInteger;
import life.core.Moment;

/** The population at a generation. */
public record PopulationSample(long generation, BigInteger population) {

    static PopulationSample of(Moment moment) {
        return new PopulationSample(moment.generation(), moment.board().population());
    }
}
