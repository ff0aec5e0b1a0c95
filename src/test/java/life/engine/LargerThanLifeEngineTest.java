package life.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.core.tree.Quadtree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargerThanLifeEngineTest {

    private final Engine engine = new LargerThanLifeEngine(100_000_000);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "R3,C0,M1,S14..26,B14..19,NM",
                "R2,C5,M0,S5..10,B5..7,NM",
                "R5,C2,S10-30,B12-20,NN",
                "R4,C3,S19-33,B20-27,NC",
                "R3,C2,S6-11,B7-9,N2",
                "R3,C2,S2-4,B3-4,N+",
                "R4,C2,S2-4,B3-4,NX",
                "R4,C2,S5-9,B6-8,N*",
                "R3,C2,S5-9,B6-8,N#",
                "R3,C2,S5-9,B6-8,NB",
                "R3,C2,S5-9,B6-8,ND",
                "R4,C2,S8-24,B12-20,NH",
                "R4,C2,S4-7,B4-5,NA",
                "R4,C2,S0,2-3,B2-3,N3",
                "R3,C2,S70-130,B60-90,NG",
                "R1,C2,S3-5,B4,NL",
                "R2,C4,S8-15,B9-13,NL",
                "R2,C2,S2-4,B3,N@c93a56",
                "R2,C2,S2-4,B3,N@c93a56L",
                "R1,C2,S0,3-7,B5-6,NW12341a302",
                "R1,C4,S9-40,B14-22,NW02050182000407030c,0310",
                "R1,C3,S4-12,B12-16,NW11111a111,120",
                "R2,C2,S5-9,B0-6,20-22",
                "R2,C2,S3-9,24,B0-3,12-20",
                "R1,C256,S2-3,B2",
                "R5,C0,M1,S34..121,B34..45,NM",
                "R5,C2,S0-120,B",
                "R2,C2,S,B1-24",
                "R2,C2,S5-24,B0-9",
                "R6,C2,S40-90,B40-60",
                "R7,C2,S100-200,B75-170",
                "R8,C3,S20-90,100-288,B50-70,80",
                "R10,C2,S20-70,B30-50,NN",
                "R2,C3,S10-60,B20-40,NW7171717171717171717171717L,021"
            })
    void agreesWithTheDefinition(String name) {
        Automaton rule = AutomatonNotation.parse(name);
        SplittableRandom random = new SplittableRandom(name.hashCode());
        for (String grid : new String[] {"", ":T13,10", ":P11,14", ":T259,4"}) {
            Board board = Board.empty(Edges.parse(grid)).withAutomaton(rule);
            // On the plane, the soup lies across the corner of four blocks.
            Box soup = grid.isEmpty()
                    ? new Box(122 - rule.range(), rule.range() - 134, 12, 12)
                    : board.edges().box();
            for (int state = rule.states() - 1; state > 0; state = Math.min(state - 1, 3)) {
                Board cells = RandomFill.of(board.cleared(), soup, state == 1 ? 0.45 : 0.1, random);
                board = board.withState(cells, state);
            }
            Moment start = new Moment(board, 0);
            Moment expected = start.next().next().next();

            assertThat(engine.advance(start, 3)).as(grid).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ":T700,300", ":P513,515", ":T512,256"})
    void conwaysRuleInThisNotationAgreesWithTheTileEngineOnManyBlocks(String grid) {
        Edges edges = Edges.parse(grid);
        Board soup = RandomFill.of(Board.empty(edges), new Box(-350, -300, 700, 600), 0.3, new SplittableRandom(1));
        Board expected = Engine.tiles().advance(new Moment(soup, 0), 20).board();

        for (String life : new String[] {"R1,C0,M0,S2..3,B3..3,NM", "R1,C2,S2-3,B3,N@FF"}) {
            Board board = soup.withAutomaton(AutomatonNotation.parse(life));
            assertThat(engine.advance(new Moment(board, 0), 20).board().withAutomaton(Rule.LIFE))
                    .as(life)
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ":P260,20", ":T260,20"})
    void cellsInDifferentBlocksGiveBirthTogether(String grid) {
        // A birth needs more cells than either of two bars has. They lie on both sides of a block's edge, or the
        // grid's.
        Board empty = Board.empty(Edges.parse(grid)).withAutomaton(AutomatonNotation.parse("R3,C2,S,B14"));
        for (int x : new int[] {-130, 117, 122}) {
            Board bars = empty.filled(new Box(x, 0, 1, 7)).filled(new Box(x == -130 ? 124 : x + 6, 0, 1, 7));
            Moment start = new Moment(bars, 0);

            assertThat(engine.advance(start, 1)).isEqualTo(start.next());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 100, 130})
    void aLargeSquareCountsEveryCell(int range) {
        int side = 2 * range + 1;
        Board empty = Board.empty(Edges.INFINITE)
                .withAutomaton(AutomatonNotation.parse("R" + range + ",C2,S" + (side * side - 1) + ",B"));

        assertThat(engine.advance(new Moment(empty.filled(new Box(5, 5, side + 9, side + 2)), 0), 1)
                        .board())
                .isEqualTo(empty.filled(new Box(5 + range, 5 + range, 10, 3)));
    }

    @Test
    void continuesFromItsLastResultOrFromAnyOtherBoard() {
        Board empty = Board.empty(Edges.wrap(30, 20)).withAutomaton(AutomatonNotation.parse("R2,C3,S5-10,B5-7"));
        SplittableRandom random = new SplittableRandom(1);
        for (int soup = 0; soup < 3; soup++) {
            Moment start = new Moment(RandomFill.of(empty, empty.edges().box(), 0.3, random), 0);

            assertThat(engine.advance(engine.advance(start, 1), 1))
                    .isEqualTo(start.next().next());
        }
    }

    @Test
    void oneCellGivesBirthToItsWholeNeighbourhoodAtTheLargestRange() {
        Board cell = new BoardBuilder().add(1000, -3).build(AutomatonNotation.parse("R500,C2,S0,B1"), Edges.INFINITE);

        assertThat(engine.advance(new Moment(cell, 0), 1).board())
                .isEqualTo(cell.filled(new Box(500, -503, 1001, 1001)));
    }

    @ParameterizedTest
    @ValueSource(longs = {Quadtree.LIMIT, -Quadtree.LIMIT})
    void growingPastTheCoordinateLimitIsRefused(long x) {
        Board cell = new BoardBuilder()
                .add(x - 2L * Long.signum(x), 0)
                .build(AutomatonNotation.parse("R2,C2,S0,B1"), Edges.INFINITE);
        Moment atTheLimit = engine.advance(new Moment(cell, 0), 1);

        assertThat(atTheLimit).isEqualTo(new Moment(cell, 0).next());
        assertThatThrownBy(() -> engine.advance(atTheLimit, 1)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aBoardBeyondTheBudgetIsRefusedAtOnce() {
        Board huge = Board.empty(Edges.INFINITE)
                .withAutomaton(AutomatonNotation.parse("5,34,45,34,58"))
                .filled(new Box(0, 0, 1L << 40, 1L << 40));

        assertThatThrownBy(() -> engine.advance(new Moment(huge, 0), 1)).isInstanceOf(OutOfMemoryError.class);
    }
}
