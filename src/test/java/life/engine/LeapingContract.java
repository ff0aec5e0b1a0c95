package life.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.function.Supplier;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Edges;
import life.core.Moment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(strings = {"LifeHistory", "LifeSuper", "LifeInvestigator", "23/3/2"})
    void carriesAGliderUnderAnotherAutomatonAndSamplesOnlyLivingCells(String name) {
        long half = Moment.MAX_GENERATION / 2;
        Moment start = new Moment(Boards.GLIDER.withAutomaton(Boards.named(name)), 0);
        RecordingWatcher recorder = new RecordingWatcher(half, Long.MAX_VALUE);
        Board end = engine.advance(start, 2 * half, recorder).board();
        assertThat(end.living().hasSameCells(Boards.GLIDER.translated(half / 2, half / 2)))
                .isTrue();
        assertThat(recorder.samples)
                .containsExactly(
                        new RecordingWatcher.Sample(half, BigInteger.valueOf(5)),
                        new RecordingWatcher.Sample(2 * half, BigInteger.valueOf(5)));
    }

    @Test
    void carriesAGenerationsShipAtTheSpeedOfLight() {
        Board ship =
                new BoardBuilder().addRun(0, 0, 2, 2).addRun(0, 1, 2, 1).build(Boards.named("/2/3"), Edges.INFINITE);
        assertThat(ship.next()).isEqualTo(ship.translated(0, 1));
        assertThat(engine.advance(new Moment(ship, 0), Moment.MAX_GENERATION).board())
                .isEqualTo(ship.translated(0, Moment.MAX_GENERATION));
    }

    @Test
    void countsTwelveCellsForEachPeriodOfTheAntsHighway() {
        long periods = (Moment.MAX_GENERATION - 12_000) / 104;
        Moment onHighway = Engine.tiles().advance(new Moment(Boards.ANT, 0), 12_000);
        assertThat(engine.advance(new Moment(Boards.ANT, 0), 12_000 + 104 * periods)
                        .board()
                        .population())
                .isEqualTo(onHighway.board().population().add(BigInteger.valueOf(12 * periods)));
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
