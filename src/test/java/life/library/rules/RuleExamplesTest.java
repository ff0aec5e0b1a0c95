package life.library.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.Analysis;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.RuleNames;
import life.engine.Engine;
import life.format.rule.RuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each example does what its summary says. */
class RuleExamplesTest {

    private final Engine engine = Engine.automatic();

    static Stream<String> titles() {
        return RuleExamples.withRuleFiles(List.of()).stream().map(RuleExample::title);
    }

    @ParameterizedTest
    @MethodSource("titles")
    void isListedUnderItsOwnNotationAndIsStillChangingAfterTenGenerations(String title) {
        RuleExample example = titled(title);
        Board start = start(title);
        assertThat(start.automaton()).hasToString(example.rule());
        assertThat(RuleNames.notationOf(title).orElse(title)).isEqualTo(example.rule());
        assertThat(RuleExample.Family.of(start.automaton())).isEqualTo(example.family());
        assertThat(after(start, 11)).isNotEqualTo(after(start, 10));
    }

    @Test
    void electronsPassOnlyTheUpperDiode() {
        Board board = start("WireWorld");
        Box wires = board.bounds().orElseThrow();
        List<Board> run = Stream.iterate(board, now -> after(now, 1)).limit(70).toList();
        assertThat(run).anyMatch(now -> now.stateAt(new Point(wires.right(), wires.y() + 1)) == 1);
        assertThat(run).anyMatch(now -> now.stateAt(new Point(wires.x() + 18, wires.bottom() - 1)) == 1);
        assertThat(run).noneMatch(now -> now.stateAt(new Point(wires.right(), wires.bottom() - 1)) == 1);
    }

    @Test
    void theAntBuildsARoadThatGainsTwelveCellsIn104Steps() {
        Board road = after(start("Langton's Ant"), 10_100);
        assertThat(after(road, 104).populationAsLong()).isEqualTo(road.populationAsLong() + 12);
    }

    @Test
    void theOneDimensionalRulesDrawTheirKnownPictures() {
        Board thirty = after(start("Rule 30"), 12);
        int[] middleColumn = IntStream.range(0, 12)
                .map(y -> thirty.stateAt(new Point(0, y - 60)))
                .toArray();
        assertThat(middleColumn).containsExactly(1, 1, 0, 1, 1, 1, 0, 0, 1, 1, 0, 0);
        assertThat(after(start("Rule 90"), 63).populationAsLong()).isEqualTo(729);
        assertThat(after(start("Rule 110"), 50).bounds()).contains(new Box(-50, -60, 51, 51));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Belzhab", "Fireworks", "Waffle"})
    void aSmallStartSpreads(String title) {
        Board start = start(title);
        assertThat(after(start, 80).bounds().orElseThrow().width())
                .isGreaterThan(3 * start.bounds().orElseThrow().width());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Brian's Brain", "Star Wars", "Bosco's rule"})
    void spaceshipsLeaveTheSoup(String title) {
        Board soup = start(title).cropped(new Box(-50, -50, 100, 100)).withEdges(Edges.INFINITE);
        assertThat(after(soup, 400).bounds().orElseThrow().width()).isGreaterThan(200);
    }

    @Test
    void majorityMeltsNoiseIntoSmoothShapes() {
        Board late = after(start("Majority"), 40);
        long edgeCells = late.xor(late.translated(1, 0)).populationAsLong();
        assertThat(edgeCells).isPositive().isLessThan(late.populationAsLong() / 10);
    }

    @Test
    void theHexagonalSoupCalmsDownWithoutDying() {
        Moment late = new Moment(after(start("Hexagonal Life"), 300), 0);
        assertThat(new Analysis(engine).withLimit(200).classify(late).repeats()).isTrue();
    }

    private static RuleExample titled(String title) {
        return RuleExamples.withRuleFiles(List.of()).stream()
                .filter(example -> example.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private static Board start(String title) {
        RuleExample example = titled(title);
        Automaton automaton = new RuleFiles(List.of()).resolve(example.rule());
        return example.start().board(automaton);
    }

    private Board after(Board board, long generations) {
        return engine.advance(new Moment(board, 0), generations, () -> false).board();
    }
}
