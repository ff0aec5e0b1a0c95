package life.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.function.Supplier;
import life.core.Board;
import life.core.Moment;
import org.junit.jupiter.api.Test;

/** What an engine that has HashLife promises besides: runs and boards far too large to be taken cell by cell. */
abstract class LeapingContract extends EngineContract {

    LeapingContract(Supplier<Engine> engines) {
        super(engines);
    }

    @Test
    void carriesAGliderToTheLastGeneration() {
        long distance = Moment.MAX_GENERATION / 4;
        assertThat(engine.advance(new Moment(Boards.GLIDER, 0), Moment.MAX_GENERATION))
                .isEqualTo(new Moment(Boards.GLIDER.translated(distance, distance), Moment.MAX_GENERATION));
    }

    @Test
    void countsAGliderFromTheGunEveryThirtyGenerations() {
        Moment early = history(new Moment(Boards.GLIDER_GUN, 0), 70).get(70);
        long periods = (Moment.MAX_GENERATION - 70) / 30;
        assertThat(engine.advance(early, 30 * periods).board().population())
                .isEqualTo(early.board().population().add(BigInteger.valueOf(5 * periods)));
    }

    @Test
    void runsAFieldOfMoreCellsThanALongCanCount() {
        Board field = Boards.field(Boards.GLIDER, 50);
        BigInteger population = BigInteger.valueOf(5).shiftLeft(2 * (50 - 6));
        RecordingWatcher recorder = new RecordingWatcher(100, Long.MAX_VALUE);
        Moment end = engine.advance(new Moment(field, 0), 200, recorder);
        assertThat(end.board()).isEqualTo(field.translated(50, 50));
        assertThat(recorder.samples)
                .containsExactly(
                        new RecordingWatcher.Sample(100, population), new RecordingWatcher.Sample(200, population));
    }
}
