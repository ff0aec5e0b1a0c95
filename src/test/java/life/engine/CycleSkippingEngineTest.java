package life.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        Moment start = new Moment(Boards.soup(100, Edges.parse(grid)).withRule(Rule.parse(rule)), 3);
        assertThat(Engine.automatic().advance(start, 20_001))
                .isEqualTo(Engine.tiles().advance(start, 20_001));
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
