package life.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.Analysis;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.AutomatonNotation;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;
import life.find.collision.Collisions;
import life.find.solver.Formula;
import life.find.solver.StrayObjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FinderTest {
    private static final Moment EMPTY = new Moment(Board.empty(Edges.INFINITE), 0);
    private static final Moment GLIDER = picture(".O./..O/OOO");

    @Test
    void nextGivesAnotherObjectUntilThereIsNone() {
        Finder finder = new Finder(Problem.periodic(EMPTY, new Box(5, -7, 4, 4), BoxSymmetry.NONE, 2, 0, 0));

        assertThat(namesOfAll(finder)).containsExactlyInAnyOrder("Blinker", "Toad", "Beacon", "Clock");
        assertThat(finder.ruledOut()).isPresent();
    }

    @Test
    void anObjectThatASolutionDoesNotNeedIsRemoved() {
        Moment block = picture("OO/OO");
        Formula formula = new Formula(Rule.LIFE);
        Variables cells = new PeriodicProblem(block, new Box(0, 0, 9, 9), BoxSymmetry.NONE, 1, 0, 0).encode(formula);
        BitSet alive = new BitSet();
        alive.set(Formula.ALIVE);
        block.board().pasted(block.board(), 5, 5).occupiedCells().forEach(cell -> alive.set(cells.at(cell)));

        StrayObjects.remove(formula, alive);

        assertThat(cells.board(alive)).isEqualTo(block.board());
    }

    /** These are found among the easier cases, which must keep the symmetry that was asked for. */
    @ParameterizedTest
    @CsvSource({"25, 24, left-right", "24, 24, diagonal", "24, 25, none"})
    void aSmallSymmetricOscillatorIsFoundInALargeBox(int width, int height, String symmetry) {
        Problem problem = Problem.periodic(EMPTY, new Box(-3, 4, width, height), BoxSymmetry.parse(symmetry), 4, 0, 0);

        assertThat(new Analysis()
                        .classify(new Finder(problem).next().orElseThrow())
                        .period())
                .isEqualTo(4);
    }

    @Test
    void theLimitsWidenUntilSomethingIsFound() {
        Finder finder = new Finder(IntStream.rangeClosed(1, 9)
                .mapToObj(side -> Problem.periodic(EMPTY, new Box(0, 0, side, side), BoxSymmetry.NONE, 4, 1, 1))
                .toList());

        assertThat(new Analysis().classify(finder.next().orElseThrow()).name()).isEqualTo("Glider");
        assertThat(finder.current().limits()).isEqualTo("in 4 × 4 cells");
        assertThat(finder.ruledOut().orElseThrow().limits()).isEqualTo("in 3 × 3 cells");
    }

    @Test
    void aCancelledSearchProvesNothing() {
        Finder finder = new Finder(Problem.periodic(EMPTY, new Box(0, 0, 30, 30), BoxSymmetry.NONE, 19, 0, 0));
        AtomicInteger polls = new AtomicInteger();

        assertThatThrownBy(() -> finder.next(() -> polls.incrementAndGet() > 3))
                .isInstanceOf(CancellationException.class);
        assertThat(finder.ruledOut()).isEmpty();
    }

    @Test
    void markedDeadCellsStayDead() {
        Board corner = picture("OO/O").board().withAutomaton(HistoryRule.of(Rule.LIFE));
        Moment marked = new Moment(corner.withState(new Point(1, 1), 4), 0);

        assertThat(new Finder(Problem.stillLife(marked, new Box(0, 0, 2, 2), BoxSymmetry.NONE)).next())
                .isEmpty();
        assertThat(new Finder(Problem.stillLife(marked, new Box(0, 0, 3, 3), BoxSymmetry.NONE))
                        .next()
                        .orElseThrow()
                        .board()
                        .toPicture())
                .startsWith("OO.\nO.O\n");
    }

    @Test
    void theEaterOfAGliderIsLeftAlone() {
        Board found = new Finder(Problem.eater(GLIDER, new Box(4, 4, 4, 4), 12))
                .next()
                .orElseThrow()
                .board();

        assertThat(Problem.replay(new Moment(found, 0), 12).get(12))
                .isEqualTo(found.minus(GLIDER.board()))
                .isNotEqualTo(EMPTY.board());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"R1,C0,M0,S2..3,B3..3,NM", "B2-a3/S23", "B2/S34H", "LifeSuper", "B0123478/S01234678", "B017/S01"
            })
    void anyTwoStateRuleOfRangeOneRunsBackwards(String rule) {
        Moment target =
                new Moment(picture("OO.O/.OOO/O..O").board().withAutomaton(AutomatonNotation.parse(rule)), 0).next();

        Moment parent = new Finder(Problem.parent(target, 1, 2)).next().orElseThrow();

        assertThat(parent.next().board()).isEqualTo(target.board().living());
    }

    @ParameterizedTest
    @ValueSource(strings = {"345/2/4", "R2,C0,M1,S5..9,B6..7,NM"})
    void otherRulesAreRefused(String rule) {
        Moment target = GLIDER.with(GLIDER.board().withAutomaton(AutomatonNotation.parse(rule)));

        assertRefused(() -> Problem.parent(target, 1, 2), "only under two-state rules");
    }

    @Test
    void problemsPastTheSizeLimitAreRefused() {
        Box huge = new Box(0, 0, 1L << 40, 1L << 40);

        assertRefused(() -> Problem.stillLife(EMPTY, huge, BoxSymmetry.NONE), "100,000 cells");
        assertRefused(
                () -> Problem.stillLife(EMPTY.with(EMPTY.board().filled(huge)), new Box(0, 0, 3, 3), BoxSymmetry.NONE),
                "100,000 cells");
        assertRefused(() -> Problem.parent(GLIDER, 1, Integer.MAX_VALUE), "100,000 cells");
        assertRefused(() -> new Finder(Problem.eater(GLIDER, new Box(4, 4, 4, 4), 1000)).next(), "100,000 cells");
    }

    /** Mark Niemiec counted 71 collisions of two gliders, of which 28 leave nothing. */
    @Test
    void everyCollisionOfTwoGlidersIsTriedOnce() {
        List<Board> vanishing = new ArrayList<>();

        assertThat(new Collisions(Rule.LIFE)
                        .find(2, List.of(EMPTY.board()), start -> !vanishing.add(start), CancellationToken.never()))
                .isEmpty();
        assertThat(vanishing).hasSize(28);
    }

    @ParameterizedTest
    @CsvSource({"OO/OO, 6", "OOO, 3", ".OO/O..O/O..O/.OO, 2", "OO/O.O/.O, 1", "OO/O.O/..O/..OO, 1", ".O/O.O/.O, 0"})
    void twoGlidersMakeAnObjectInSeveralWaysOrNone(String object, int ways) {
        assertThat(all(new Finder(Problem.collision(picture(object), 2)))).hasSize(ways);
    }

    @ParameterizedTest
    @CsvSource({"O..O/....O/O...O/.OOOO, B3/S23", ".O/O.O/.O, B3/S23", "OO/O.O/.O, B36/S23"})
    void threeGlidersLeaveTheObjectWhereItIs(String shape, String rule) {
        Board object = picture(shape).board().translated(100, -50).withAutomaton(Rule.parse(rule));

        Moment start =
                new Finder(Problem.collision(new Moment(object, 0), 3)).next().orElseThrow();

        assertThat(new Analysis().census(start.board()).summary(3)).isEqualTo("3 gliders");
        assertThat(Problem.replay(start, 330)).contains(object);
    }

    @Test
    void collisionsNeedTheGliderAndAnObjectThatRepeats() {
        assertRefused(
                () -> Problem.collision(GLIDER.with(GLIDER.board().withAutomaton(Rule.parse("B2/S"))), 2),
                "Conway's glider");
        assertRefused(() -> new Finder(Problem.collision(picture("OO"), 2)).next(), "only a still life");
    }

    private static List<Moment> all(Finder finder) {
        return Stream.generate(finder::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    private static List<String> namesOfAll(Finder finder) {
        return all(finder).stream()
                .map(found -> String.valueOf(new Analysis().classify(found).name()))
                .toList();
    }

    private static void assertRefused(Runnable call, String words) {
        assertThatThrownBy(call::run).isInstanceOf(RefusalException.class).hasMessageContaining(words);
    }

    private static Moment picture(String rows) {
        return new Moment(
                Board.fromPicture(
                        Stream.of(rows.split("/")).map(row -> row + ".").collect(Collectors.joining("\n"))),
                0);
    }
}
