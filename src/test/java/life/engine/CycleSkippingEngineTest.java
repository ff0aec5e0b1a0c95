package life.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.error.CoordinateLimitException;
import life.core.rule.AutomatonNotation;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CycleSkippingEngineTest {

    @Test
    void carriesAGliderRoundATorusToTheLastGeneration() {
        Board board = Boards.GLIDER.withEdges(Edges.wrap(13, 11));
        int rest = (int) (Moment.MAX_GENERATION % (4 * 13 * 11));
        Board expected =
                EngineContract.history(new Moment(board, 0), rest).get(rest).board();
        assertThat(Engine.automatic().advance(new Moment(board, 0), Moment.MAX_GENERATION))
                .isEqualTo(new Moment(expected, Moment.MAX_GENERATION));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"B3/S23|:P70,50", "B3/S23|:T100,100", "B3/S23|:K30*,30", "B03/S23|:T5,4", "B2/S|:T40,40"})
    void agreesWithRunningEveryGeneration(String rule, String grid) {
        Moment start = new Moment(Boards.soup(100, Edges.parse(grid)).withAutomaton(Rule.parse(rule)), 3);
        assertThat(Engine.automatic().advance(start, 20_001))
                .isEqualTo(Engine.tiles().advance(start, 20_001));
    }

    @ParameterizedTest
    @ValueSource(strings = {"R1,C0,M0,S2..3,B3..3,NM", "R1,C2,S2-3,B3,N@FF"})
    void carriesALargerThanLifeSpaceshipToTheLastGeneration(String life) {
        Board glider = Boards.GLIDER.withAutomaton(AutomatonNotation.parse(life));
        long cells = Moment.MAX_GENERATION / 4 - 1;
        Moment expected = new Moment(glider.translated(cells, cells), 4 * cells)
                .next()
                .next()
                .next();
        assertThat(Engine.automatic().advance(new Moment(glider, 0), 4 * cells + 3))
                .isEqualTo(expected);
    }

    @Test
    void refusesToCarryASpaceshipPastTheCoordinateLimit() {
        // Each cell gives birth to the one 16 cells to its side, and dies.
        String weights = "0".repeat(33 * 16) + "1" + "0".repeat(33 * 17 - 1);
        Board cell =
                new BoardBuilder().add(0, 0).build(AutomatonNotation.parse("R16,C2,S,B1,NW" + weights), Edges.INFINITE);
        Moment start = new Moment(cell, 0);
        assertThat(Engine.automatic().advance(start, 1001).board()).isEqualTo(cell.translated(16_016, 0));
        for (long generations : new long[] {Moment.MAX_GENERATION / 3, Moment.MAX_GENERATION}) {
            assertThatThrownBy(() -> Engine.automatic().advance(start, generations))
                    .isInstanceOf(CoordinateLimitException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "R2,C2,S7-11,B7-8",
                "R3,C3,S14-22,B14-18",
                "R1,C2,S3-5,B4,NL",
                "R1,C2,S,B1,N@10L",
                "R2,C2,S5-9,B0-6,20-22"
            })
    void largerThanLifeAgreesWithRunningEveryGeneration(String name) {
        SplittableRandom random = new SplittableRandom(name.hashCode());
        Board empty = Board.empty(Edges.INFINITE).withAutomaton(AutomatonNotation.parse(name));
        for (int soup = 0; soup < 20; soup++) {
            Moment start = new Moment(RandomFill.of(empty, new Box(-3, -3, 6, 6), 0.6, random), 0);
            int generations = 50 + random.nextInt(50);
            assertThat(Engine.automatic().advance(start, generations))
                    .isEqualTo(Engine.tiles().advance(start, generations));
        }
    }

    @Test
    void skipsNoSample() {
        RecordingWatcher recorder = new RecordingWatcher(1000, Long.MAX_VALUE);
        Engine.automatic().advance(new Moment(Boards.GLIDER.withEdges(Edges.wrap(8, 8)), 0), 10_000, recorder);
        assertThat(recorder.samples).hasSize(10);
    }

    @Test
    void skipsPeriodsBetweenDistantSamples() {
        Moment start = new Moment(Boards.soup(12, Edges.wrap(12, 12)).union(Boards.GLIDER), 3);
        long interval = 100_000_000_000_000_007L;
        RecordingWatcher recorder = new RecordingWatcher(interval, 10_000);
        Moment end = Engine.automatic().advance(start, 9 * interval + 5, recorder);

        assertThat(end).isEqualTo(Engine.automatic().advance(start, 9 * interval + 5));
        assertThat(recorder.samples)
                .isEqualTo(LongStream.rangeClosed(1, 9)
                        .mapToObj(i ->
                                RecordingWatcher.Sample.of(Engine.automatic().advance(start, i * interval)))
                        .toList());
    }

    @Test
    void findsThePeriodAcrossShortCalls() {
        Engine engine = Engine.automatic();
        Moment start = new Moment(Boards.GLIDER.withEdges(Edges.wrap(8, 8)), 0);
        Moment now = start;
        for (int call = 0; call < 20; call++) {
            now = engine.advance(now, 100);
        }
        assertThat(engine.advance(now, 32_000_000_000L - 2000, new RecordingWatcher(0, 4)))
                .isEqualTo(new Moment(start.board(), 32_000_000_000L));
    }

    @Test
    void stopsAtATrueBoardWhenCancelled() {
        Moment start = new Moment(Boards.GLIDER.withEdges(Edges.wrap(101, 103)), 0);
        for (int polls = 0; polls < 12; polls++) {
            Moment stopped = Engine.automatic().advance(start, Moment.MAX_GENERATION, new RecordingWatcher(0, polls));
            assertThat(stopped).isEqualTo(Engine.tiles().advance(start, stopped.generation()));
        }
    }
}
