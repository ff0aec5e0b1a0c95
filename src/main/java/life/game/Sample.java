package life.game;

import java.math.BigInteger;
import life.core.Moment;

/** The population at a generation. */
public record Sample(long generation, BigInteger population) {

    static Sample of(Moment moment) {
        return new Sample(moment.generation(), moment.board().population());
    }
}
