package life.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.AutomatonNotation;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading and writing patterns under every family of automata. */
class AutomatonFilesTest {

    private static final String FOLDER = "src/test/resources/life/format/automata/";
    private static final PatternReader READER = new PatternReader();

    private static Pattern pattern(String rule, String runs) throws IOException {
        return READER.parse("x = 0, y = 0, rule = " + rule + "\n" + runs).pattern();
    }

    /** This tests each family's definition too, because it runs {@link Board#next()} and no engine. */
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(files = FOLDER + "expected.csv", delimiter = '|')
    void runsAsInGollyAndSavesWhole(String file, int generations, @Nullable String bounds, String states)
            throws IOException {
        Moment moment = READER.read(Path.of(FOLDER, file)).pattern().moment();
        for (int i = 0; i < generations; i++) {
            moment = moment.next();
        }

        Map<Integer, Long> counts = new TreeMap<>();
        moment.board().cellsByState().forEach((state, cells) -> counts.put(state, cells.populationAsLong()));
        assertThat(counts).hasToString(states);
        if (bounds != null) {
            Box box = moment.board().bounds().orElseThrow();
            assertThat(box.x() + " " + box.y() + " " + box.width() + " " + box.height())
                    .isEqualTo(bounds);
        }
        assertReadsBack(new Pattern(moment, Description.NONE));
    }

    private static void assertReadsBack(Pattern pattern) throws IOException {
        for (Format format : List.of(Format.RLE, Format.MACROCELL)) {
            Reading again = READER.parse(PatternWriter.toText(pattern, format));
            assertThat(again.pattern()).isEqualTo(pattern);
            assertThat(again.notices()).isEmpty();
        }
    }

    @Test
    void savesEveryStateInRunsThatCrossLeaves() throws IOException {
        BoardBuilder cells = new BoardBuilder().add(1L << 40, -(1L << 40), 128);
        for (int state = 1; state < 256; state++) {
            cells.addRun(-state, state, state, state).addRun(0, state, 70, 256 - state);
        }

        assertReadsBack(Pattern.of(cells.build(AutomatonNotation.parse("/2/256"), Edges.INFINITE)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B2/S/C256    | obX2pA$yO! | x = 5, y = 2, rule = /2/256¶A.X2pA$yO!
            LifeHistory  | obo!       | x = 3, y = 1, rule = LifeHistory¶A.A!
            w30          | A.A!       | x = 3, y = 1, rule = W30¶obo!
            """)
    void writesRleAsGollyDoes(String rule, String runs, String written) throws IOException {
        assertThat(PatternWriter.toText(pattern(rule, runs), Format.RLE)).isEqualTo(written.replace('¶', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource({"23/3/2, 1 0 0 1 0", "LifeHistory, 1 0 0 1 0", "W30, $$$$$$$*$", "B3/S23, $$$$$$$*$"})
    void theFamilyDecidesTheFormOfMacrocellLeaves(String rule, String leaf) throws IOException {
        assertThat(PatternWriter.toText(pattern(rule, "o!"), Format.MACROCELL).lines())
                .contains(leaf);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LifeHistory    | ABCD! | LIFE_106  | only the living cells | O.O
            345/2/4        | A.BC! | PLAINTEXT | states above 1        | O.OO
            345/2/4        | A.A!  | PLAINTEXT | the rule 345/2/4      | O.O
            WireWorld      | A.A!  | LIFE_106  | WireWorld.rule        | O.O
            2,3,4,3,4      | obo!  | MACROCELL | Golly cannot read     | O.O
            """)
    void warnsOfWhatAFormatLoses(String rule, String runs, Format format, String loss, String kept) throws IOException {
        Pattern pattern = pattern(rule, runs);
        Board saved =
                READER.parse(PatternWriter.toText(pattern, format)).pattern().board();

        assertThat(format.losses(pattern).get(0)).contains(loss);
        assertThat(Format.RLE.losses(pattern)).isEmpty();
        assertThat(saved.hasSameCells(Board.fromPicture(kept))).isTrue();
    }

    @Test
    void mcellReadsAStateThatTheRuleLacksAsAlive() throws IOException {
        Reading reading = READER.parse("#MCell 4.20\n#GAME Generations\n#RULE /2/50\n#L BaAbAbB\n");

        assertThat(reading.pattern().board().toRows()).isEqualTo(new int[][] {{2, 25, 49, 1}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0                                              | A.A   | B3/S23      | o.o!
            1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2                      | AB    | LifeHistory | AB!
            1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2,0,8,8,3,3,8          | ABCEH | LifeHistory | ABECD!
            1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3  | ABC   | WireWorld   | ABC!
            """)
    void readsTheMcellRuleTablesThatHaveAName(String table, String cells, String rule, String runs) throws IOException {
        Reading reading = READER.parse("#MCell 4.20\n#GAME Rules table\n#RULE " + table + "\n#L " + cells);

        assertThat(reading.pattern().board()).isEqualTo(pattern(rule, runs).board());
    }

    @Test
    void aChosenRuleOpensAnMcellFileOfAnyFamily() throws IOException {
        Reading reading = READER.withRule("/2/4").parse("#MCell 4.00\n#GAME Cyclic CA\n#RULE R1/T2/C4/NM\n#L ABC");

        assertThat(reading.pattern().board()).isEqualTo(pattern("/2/4", "ABC!").board());
    }

    @Test
    void markingsAreDroppedWithANoticeIfTheRuleLacksThem() throws IOException {
        Reading flashing = READER.parse("x = 3, y = 1, rule = B03/S23History\nABC!");
        Reading replaced = READER.withRule("LifeHistory").parse("x = 3, y = 1, rule = LifeSuper\nDHI!");

        assertThat(flashing.pattern().board().automaton()).hasToString("B03/S23");
        assertThat(flashing.isWhole()).isFalse();
        assertThat(replaced.pattern().board().toRows()).isEqualTo(new int[][] {{4, 0, 1}});
        assertThat(replaced.isWhole()).isFalse();
        assertThat(READER.withRule("Life")
                        .parse("x = 2, y = 1, rule = LifeHistory\nAF!")
                        .notices())
                .anyMatch(notice -> notice.contains("run differently"))
                .anyMatch(notice -> notice.contains("History markings"));
    }

    @Test
    void aLargerThanLifeGridIsRaisedToTwiceTheRange() throws IOException {
        assertThat(pattern("R5,C2,S3,B3:T4,30", "8o!").board().edges()).isEqualTo(Edges.wrap(10, 30));
        assertThatThrownBy(() -> pattern("R5,C2,S3,B3:K30*,30", "o!")).hasMessageContaining("line 1", "plain torus");
    }
}
