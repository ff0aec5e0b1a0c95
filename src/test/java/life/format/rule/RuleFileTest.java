package life.format.rule;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Edges;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.RuleFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The syntax of rule files. {@code AutomatonFilesTest} compares every neighbourhood and symmetry with Golly. */
class RuleFileTest {

    static final String TABLE = """
            @RULE Sample
            Free text, with `code` in it.
            @TABLE
            n_states:4
            neighborhood:vonNeumann
            symmetries:rotate4
            var a={1,2}
            0,a,0,0,0,a # the `wave` spreads
            1,0,0,0,0,3
            @COLORS
            0 0 0 200 100 0 a gradient
            3 1 2 3 replaces its end
            9 1 2 3
            @NAMES
            1 first wave
            """;

    /** Each cell takes the state of the cell above it. */
    static final String TREE = """
            @RULE Sample
            @TREE
            num_states=2
            num_neighbors=4
            num_nodes=9
            1 0 0
            1 1 1
            2 0 0
            2 1 1
            3 2 2
            3 3 3
            4 4 4
            4 5 5
            5 6 7
            """;

    static RuleFile parse(String text) {
        return new RuleFileParser(text, 1).parse("Sample");
    }

    @Test
    void readsColoursAndNames() {
        RuleFile rule = parse(TABLE);

        assertThat(IntStream.range(0, rule.states()).mapToObj(rule::colour))
                .containsExactly(
                        OptionalInt.empty(),
                        OptionalInt.of(0x000000),
                        OptionalInt.of(0x643200),
                        OptionalInt.of(0x010203));
        assertThat(rule.stateName(1)).contains("first wave");
        assertThat(rule.stateName(2)).isEmpty();
    }

    @Test
    void ignoresLineEndingsSpacingAndIndentation() {
        for (String text : List.of(TABLE, TREE)) {
            assertThat(List.of(
                            text.replace("\n", "\r\n"),
                            text.replace("\n", "\r"),
                            text.replace("\n", " \t\n\n"),
                            text.replace(" ", "\t"),
                            text.replace(" ", "\u00A0"),
                            text.replace(",", ", ").replace(":", " : ").replace("=", " = "),
                            text.indent(4),
                            text.strip()))
                    .allSatisfy(variant -> assertThat(parse(variant)).isEqualTo(parse(text)));
        }
    }

    @Test
    void isHexagonalOnlyIfTheTableSaysSo() {
        String table = "@TABLE\nn_states:2\nneighborhood:%s\nsymmetries:none\n%s";

        assertThat(parse(table.formatted("hexagonal", "01000001")).isHexagonal())
                .isTrue();
        assertThat(parse(table.formatted("Moore", "var a={0,1}\nvar b={a}\n0,1,a,0,0,0,b,0,0,1"))
                        .isHexagonal())
                .isFalse();
    }

    @Test
    void aCellWithManyStatesStaysIfNothingMatches() {
        RuleFile rule = parse("@TABLE\nn_states:256\nneighborhood:oneDimensional\nsymmetries:none\n255,7,0,99");

        assertThat(rule.nextState((dx, dy) -> dx == 0 ? 255 : dx < 0 ? 7 : 0)).isEqualTo(99);
        assertThat(rule.nextState((dx, dy) -> dx == 0 ? 255 : dx > 0 ? 7 : 0)).isEqualTo(255);
        assertThat(rule.nextState((dx, dy) -> dx == 0 ? 254 : dx < 0 ? 7 : 0)).isEqualTo(254);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n_states:4    | n_states:257       | line 4: n_states must be from 2 to 256, not '257'
            n_states:4    | ''                 | line 7: the table needs a line 'n_states:'
            vonNeumann    | Margolus           | line 5: the neighborhood must be one of vonNeumann, Moore
            rotate4       | rotate8            | line 6: the symmetries of vonNeumann must be one of none, rotate4
            a={1,2}       | a={1,4}            | line 7: a state must be from 0 to 3, not '4'
            a={1,2}       | a={}               | line 7: a variable looks like
            0,a,0,0,0,a   | 0,b,0,0,0,1        | line 8: 'b' is neither a state nor a variable
            0,a,0,0,0,a   | 0,1,0,0,0,a        | line 8: the output 'a' has several values
            0,a,0,0,0,a   | 0,{1,2},0,0,0,1    | line 8: a set of states needs a name
            1,0,0,0,0,3   | 1,0,0,0,3          | line 9: '1,0,0,0,3' is not a transition
            1,0,0,0,0,3   | n_states:5         | line 9: n_states must come before
            @TABLE        | @TABLES            | it has no @TABLE and no @TREE
            num_nodes=9   | num_nodes=10       | line 14: num_nodes is 10, but the tree has 9
            num_states=2  | states=2           | line 2: the tree needs a line 'num_states='
            1 1 1         | 1 1 2              | line 7: a state must be from 0 to 1
            3 3 3         | 3 3 1              | line 11: node 1 is not an earlier node of level 2
            3 3 3         | 3 3                | line 11: a node needs its level and 2 more numbers
            5 6 7         | 4 4 5              | line 14: the last node must have level 5
            """)
    void givesTheLineAndTheCause(String part, String replacement, String message) {
        String text = (TABLE.contains(part) ? TABLE : TREE).replace(part, replacement);

        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(RefusalException.class)
                .hasMessageStartingWith(message);
    }

    /** Expanded, this line would be 256^4 transitions, each in 40,320 orders. */
    @ParameterizedTest
    @ValueSource(strings = {"none", "rotate8reflect", "permute"})
    void runsATableThatIsTooLargeToExpand(String symmetry) {
        String all = IntStream.range(0, 256).mapToObj(Integer::toString).collect(joining(","));
        RuleFile rule = parse("@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:" + symmetry + "\nvar a={" + all
                + "}\nvar b={a}\nvar c={a}\nvar d={a}\n1,a,b,c,d,a,b,c,d,2");

        assertThat(rule.nextState((dx, dy) -> 1 + 50 * Math.abs(dx + 3 * dy))).isEqualTo(2);
        assertThat(rule.nextState((dx, dy) -> Math.floorMod(1 + dx + 3 * dy, 256)))
                .isEqualTo(1);
    }

    @Test
    void aSectionWithMoreAfterItsHeadingIsUsedOnlyIfThereIsNoOther() {
        String disabled = TREE.replace("@TREE", "@TREE old");
        String colours = "@COLORS # old\n1 9 9 9\n";

        assertThat(parse(disabled + colours + TABLE.substring(TABLE.indexOf("@TABLE"))))
                .isEqualTo(parse(TABLE));
        assertThat(parse(disabled)).isEqualTo(parse(TREE));
    }

    @Test
    void wireWorldPassesOnOneOrTwoHeadsButNotThree() {
        Automaton rule = new RuleFiles(List.of()).resolve("WireWorld");

        for (int heads = 0; heads <= 3; heads++) {
            Board board = new BoardBuilder()
                    .addRun(-1, -1, heads, 1)
                    .add(0, 0, 3)
                    .add(1, 1, 2)
                    .build(rule, Edges.INFINITE);
            assertThat(board.next().stateAt(new Point(0, 0))).isEqualTo(heads == 1 || heads == 2 ? 1 : 3);
            assertThat(board.next().stateAt(new Point(-1, -1))).isEqualTo(heads == 0 ? 0 : 2);
            assertThat(board.next().stateAt(new Point(1, 1))).isEqualTo(3);
        }
    }

    @Test
    void theAntTurnsRightOnEmptyCellsAndLeftOnPaint() {
        Board board =
                new BoardBuilder().add(0, 0, 2).build(new RuleFiles(List.of()).resolve("Langtons-Ant"), Edges.INFINITE);
        for (int step = 0; step < 5; step++) {
            board = board.next();
        }

        // Four right turns paint a square. Back at the start, the ant turns west and clears that cell.
        assertThat(board.toRows()).isEqualTo(new int[][] {{5, 0, 1}, {0, 1, 1}});
    }
}
