package life.analysis;

import static life.analysis.SamplePatterns.BLINKER;
import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.DIEHARD;
import static life.analysis.SamplePatterns.FIGURE_EIGHT;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.LIGHTWEIGHT;
import static life.analysis.SamplePatterns.MAX_COORDINATE;
import static life.analysis.SamplePatterns.PENTADECATHLON;
import static life.analysis.SamplePatterns.PULSAR;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.cancelledWhileRunning;
import static life.analysis.SamplePatterns.rows;
import static life.analysis.SamplePatterns.start;
import static life.analysis.SamplePatterns.under;
import static life.analysis.SamplePatterns.wrapped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import life.analysis.Classification.Kind;
import life.analysis.objects.Cycle;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.engine.Engine;
import org.junit.jupiter.api.Test;

class ClassificationTest {

    @Test
    void namesStillLifesOscillatorsAndSpaceships() {
        assertThat(identify(BLOCK).summary()).isEqualTo("Block: a still life (xs4_33)");
        assertThat(identify(BLINKER).summary()).isEqualTo("Blinker: an oscillator of period 2 (xp2_7)");
        assertThat(identify(GLIDER).summary())
                .isEqualTo("Glider: a spaceship of period 4, moving at c/4 diagonal (xq4_153)");
        assertThat(identify(LIGHTWEIGHT))
                .isEqualTo(new Classification(Kind.SPACESHIP, 4, -2, 0, "xq4_6frc", "Lightweight spaceship", 0, 4));
    }

    @Test
    void reportsWhenANonRepeatingPatternDiesOrSettles() {
        assertThat(identify(DIEHARD).summary()).isEqualTo("Dies at generation 130");
        assertThat(identify(R_PENTOMINO).summary()).isEqualTo("Settles at generation 1,103, and ends with period 4");
        assertThat(identify(GUN).summary()).isEqualTo("Not seen to repeat or settle by generation 2,000");
        assertThat(identify(Board.empty(Edges.INFINITE)).kind()).isEqualTo(Kind.DIES);
    }

    @Test
    void theLimitCountsFromTheMomentGiven() {
        Moment moment = new Moment(DIEHARD, 5000);
        assertThat(new Analysis().withLimit(130).classify(moment).summary()).isEqualTo("Dies at generation 5,130");
        assertThat(new Analysis().withLimit(129).classify(moment).kind()).isEqualTo(Kind.UNKNOWN);
    }

    @Test
    void speedsAreWrittenInLowestTerms() {
        assertThat(ship(4, -2, 0).speed()).contains("c/2 orthogonal");
        assertThat(ship(5, 0, 2).speed()).contains("2c/5 orthogonal");
        assertThat(ship(1, 1, 0).speed()).contains("c orthogonal");
        assertThat(ship(6, 1, -2).speed()).contains("(2,1)c/6 oblique");
        assertThat(identify(BLINKER).speed()).isEmpty();
    }

    @Test
    void aShipThatFliesUpThePictureHasANegativeDy() {
        Board northbound = rows("OOO. O..O O... O... .O.O");
        assertThat(identify(northbound))
                .extracting(Classification::dx, Classification::dy)
                .containsExactly(0L, -2L);
        assertThat(northbound.next().next().next().next()).isEqualTo(northbound.translated(0, -2));
        assertThat(identify(GLIDER))
                .extracting(Classification::dx, Classification::dy)
                .containsExactly(1L, 1L);
    }

    @Test
    void aPatternAtTheCoordinateAndGenerationLimitsIsWhatItIsAnywhere() {
        Moment last = new Moment(GLIDER.translated(MAX_COORDINATE - 2, MAX_COORDINATE - 2), Moment.MAX_GENERATION);
        assertThat(new Analysis().withLimit(100).classify(last)).isEqualTo(identify(GLIDER));
        assertThat(new Analysis()
                        .withLimit(200)
                        .classify(last.with(DIEHARD.translated(-MAX_COORDINATE, 0)))
                        .generation())
                .isEqualTo(Moment.MAX_GENERATION + 130);
        assertThat(identify(all(BLOCK.translated(-MAX_COORDINATE, 0), BLOCK.translated(MAX_COORDINATE - 1, 0)))
                        .summary())
                .isEqualTo("A still life");
    }

    @Test
    void runsTheEngineThatItIsGiven() {
        AtomicInteger advances = new AtomicInteger();
        Engine tiles = Engine.tiles();
        Engine counting = (moment, generations, watcher) -> {
            advances.incrementAndGet();
            return tiles.advance(moment, generations, watcher);
        };
        assertThat(new Analysis(counting).withLimit(2000).classify(start(DIEHARD)))
                .isEqualTo(identify(DIEHARD));
        assertThat(advances).hasPositiveValue();
    }

    @Test
    void severalOscillatorsAreOneOfTheirCommonPeriod() {
        Classification classification = identify(all(PENTADECATHLON, FIGURE_EIGHT.translated(30, 0)));
        assertThat(classification.period()).isEqualTo(120);
        assertThat(classification.apgcode()).startsWith("xp120_");
        assertThat(classification.name()).isNull();
    }

    @Test
    void objectsThatFlyApartHaveSettledButDoNotRepeat() {
        assertThat(identify(all(BLOCK, GLIDER.translated(9, 9))).summary())
                .isEqualTo("Settles at generation 0, and ends with period 4");
    }

    @Test
    void aPatternTooWideForAnApgcodeStillHasAKind() {
        assertThat(identify(all(BLOCK, BLOCK.translated(1L << 50, 0))).summary())
                .isEqualTo("A still life");
    }

    @Test
    void anObjectIsTheSameWithinWallsAndAcrossSeams() {
        assertThat(identify(GLIDER.withEdges(Edges.walls(20, 20)))).isEqualTo(identify(GLIDER));
        assertThat(identify(wrapped(GLIDER.translated(3, 3), 8, 8))).isEqualTo(identify(GLIDER));
        assertThat(identify(wrapped(PULSAR.translated(4, 2), 20, 20))).isEqualTo(identify(PULSAR));
    }

    @Test
    void aWallCanKillWhatWouldRepeat() {
        assertThat(identify(BLINKER.translated(0, -5).withEdges(Edges.walls(10, 10)))
                        .summary())
                .isEqualTo("Dies at generation 2");
    }

    @Test
    void aNameAppliesOnlyIfTheObjectBehavesAsItDoesInLife() {
        assertThat(identify(under("B36/S23", GLIDER)).name()).isEqualTo("Glider");
        assertThat(identify(under("B/S012", BLINKER)).summary()).isEqualTo("A still life (xs3_7)");
        Board clock = rows(".O.. .O.O O.O. ..O.");
        assertThat(identify(clock).name()).isEqualTo("Clock");
        assertThat(identify(under("B4/S1", clock)).summary()).isEqualTo("An oscillator of period 2 (xp2_2a54)");
    }

    @Test
    void underAFlashingBackgroundPeriodsAreEven() {
        Board dot = under("B0/S", rows("O"));
        Classification classification = identify(dot);
        Moment later = start(dot);
        for (int generation = 0; generation < classification.period(); generation++) {
            later = later.next();
        }
        assertThat(classification.period()).isPositive().isEven();
        assertThat(later.board()).isEqualTo(dot);
    }

    @Test
    void aHugePatternIsUnknownAtOnce() {
        Board huge = BLOCK.cleared().filled(new Box(0, 0, 1 << 30, 1 << 30));
        assertThat(new Analysis().classify(start(huge)).summary()).isEqualTo("Not seen to repeat");
    }

    @Test
    void canBeCancelledWhileRunning() {
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> new Analysis()
                        .withLimit(Moment.MAX_GENERATION)
                        .withWatcher(cancelledWhileRunning()::isCancelled)
                        .classify(start(GUN)));
    }

    private static Classification identify(Board board) {
        return new Analysis().withLimit(2000).classify(start(board));
    }

    private static Classification ship(long period, long dx, long dy) {
        return Classification.repeating(new Cycle(period, dx, dy), null, null);
    }
}
