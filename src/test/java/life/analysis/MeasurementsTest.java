package life.analysis;

import static life.analysis.SamplePatterns.BLINKER;
import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.LIGHTWEIGHT;
import static life.analysis.SamplePatterns.PENTADECATHLON;
import static life.analysis.SamplePatterns.PULSAR;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.rows;
import static life.analysis.SamplePatterns.start;
import static life.analysis.SamplePatterns.under;
import static life.analysis.SamplePatterns.wrapped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import life.analysis.Measurements.Volatility;
import life.core.Board;
import life.core.Moment;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.rule.AutomatonNotation;
import life.core.rule.Rule;
import org.junit.jupiter.api.Test;

class MeasurementsTest {

    private static Measurements measure(Board board) {
        return new Analysis().withLimit(100).identify(start(board)).measurements();
    }

    private static List<String> ranges(Board board) {
        return measure(board).ruleRanges().stream()
                .map(range -> range.min() + " " + range.max())
                .toList();
    }

    @Test
    void heatCountsBirthsAndDeaths() {
        assertThat(measure(BLOCK).heat()).hasValue(0);
        assertThat(measure(GLIDER).heat()).hasValue(4);
        assertThat(measure(wrapped(GLIDER.translated(4, 4), 10, 10)).heat()).hasValue(4);
        assertThat(measure(LIGHTWEIGHT).heat()).hasValue(11);
        assertThat(measure(PULSAR).heat()).hasValueCloseTo(42.7, within(0.05));
        assertThat(measure(PENTADECATHLON).heat()).hasValueCloseTo(22.4, within(0.05));
    }

    @Test
    void theShapeHasThePublishedPopulationsBoxAndMod() {
        assertThat(shape(BLOCK)).isEqualTo("4 to 4, 2 by 2, mod none");
        assertThat(shape(BLINKER)).isEqualTo("3 to 3, 3 by 3, mod 1");
        assertThat(shape(GLIDER)).isEqualTo("5 to 5, 3 by 3, mod 2");
        assertThat(shape(LIGHTWEIGHT)).isEqualTo("9 to 12, 5 by 4, mod 2");
        assertThat(shape(PULSAR)).isEqualTo("48 to 72, 15 by 15, mod 3");
        assertThat(shape(PENTADECATHLON)).isEqualTo("12 to 40, 16 by 9, mod 15");
    }

    @Test
    void aShapeLeavesOutWhatTheEdgesOrTheRuleMakeMeaningless() {
        assertThat(shape(wrapped(GLIDER.translated(2, 2), 10, 10))).isEqualTo("5 to 5, no box, mod none");
        assertThat(shape(rows("OO")
                        .withAutomaton(AutomatonNotation.parse("B2/S/3"))
                        .withState(new Point(0, 1), 2)
                        .withState(new Point(1, 1), 2)))
                .isEqualTo("4 to 4, 2 by 2, mod none");
    }

    private static String shape(Board board) {
        Shape shape = measure(board).shape().orElseThrow();
        return shape.minPopulation() + " to " + shape.maxPopulation() + ", "
                + shape.boundingBox()
                        .map(box -> box.width() + " by " + box.height())
                        .orElse("no box") + ", mod "
                + (shape.mod().isPresent() ? shape.mod().getAsInt() : "none");
    }

    @Test
    void strictVolatilityCountsOnlyCellsWithTheFullPeriod() {
        assertThat(measure(BLINKER).volatility()).contains(new Volatility(0.8, 0.8));
        assertThat(measure(PENTADECATHLON).volatility()).contains(new Volatility(1, 1));
        assertThat(measure(PULSAR).volatility()).contains(new Volatility(64 / 88.0, 64 / 88.0));
        assertThat(measure(all(PULSAR, BLINKER.translated(20, 0))).volatility()).contains(new Volatility(68 / 93.0, 0));
        assertThat(measure(GLIDER).volatility()).isEmpty();
    }

    @Test
    void aRangeIsGivenForEachFamilyOfTheRule() {
        assertThat(ranges(LIGHTWEIGHT)).hasSize(2).startsWith("B3/S23 B3468/S2378");
        assertThat(ranges(under("B3/S234c", GLIDER))).containsExactly("B3aijn/S2ae3jnr B2ikn34-r5-n678/S0234-k5678");
        assertThat(ranges(under("B/S23H", BLOCK))).isEmpty();
    }

    @Test
    void thePhasesAreTheSameAtBothEndsOfARangeAndDifferJustOutsideIt() {
        Board flashing = under("B0/S", rows("O"));
        assertThat(measure(flashing).heat()).isEmpty();
        for (Board board : List.of(GLIDER, PULSAR, flashing)) {
            List<RuleRange> ranges = measure(board).ruleRanges();
            assertThat(ranges).hasSize(2).allSatisfy(range -> {
                assertThat(run(board.withAutomaton(range.min()))).isEqualTo(run(board));
                assertThat(run(board.withAutomaton(range.max()))).isEqualTo(run(board));
            });
            RuleRange lifeLike = ranges.get(0);
            MooreNeighbourhood.all()
                    .filter(cells ->
                            lifeLike.min().givesLife(cells) == lifeLike.max().givesLife(cells))
                    .map(cells -> toggled((Rule) board.automaton(), cells))
                    .distinct()
                    .forEach(outside ->
                            assertThat(run(board.withAutomaton(outside))).isNotEqualTo(run(board)));
        }
    }

    private static Rule toggled(Rule rule, MooreNeighbourhood like) {
        return Rule.of(cells -> rule.givesLife(cells)
                != (cells.isCentreAlive() == like.isCentreAlive() && cells.liveNeighbours() == like.liveNeighbours()));
    }

    private static List<Long> run(Board board) {
        return Stream.iterate(start(board), Moment::next)
                .limit(5)
                .map(moment -> moment.board().fingerprint())
                .toList();
    }
}
