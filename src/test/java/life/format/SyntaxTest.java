package life.format;

import static life.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import life.core.Board;
import life.core.Point;
import life.core.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The syntax of each format. In the tables ¶ is a line ending, and a picture has a space between its rows. */
class SyntaxTest {

    @Test
    void upperCaseCellsUnderACommonNameHaveTwoStatesUnlessThePatternCarriesThatRule() throws IOException {
        PatternReader reader = new PatternReader();
        assertThat(reader.parse("x = 3, y = 2, rule = HighLife\nBO$3O!")
                        .pattern()
                        .board()
                        .toPicture())
                .isEqualTo(".O.\nOOO\n");
        String carried = "@RULE HighLife\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
        assertThat(reader.parse("x = 2, y = 1, rule = HighLife\nBA!\n" + carried)
                        .pattern()
                        .board()
                        .stateAt(new Point(0, 0)))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            x = 1, y = 1¶b2o$2o$bo!                     | .OO OO. .O. | 0 | 0
            x=3,y=3,rule=b3/s23¶b2o$2o$bo               | .OO OO. .O. | 0 | 0
            x = 3, y = 3, rule = B3/S23 b2o$2o$ bo!     | .OO OO. .O. | 0 | 0
            ´#N R #C old x = 3, y = 3 b2o$2o$bo!´       | .OO OO. .O. | 0 | 0
            Look: x = 3, y = 3, rule = 23/3 b2o$2o$bo!  | .OO OO. .O. | 0 | 0
            x = 3, y = 3,¶rule = B3/S23¶b2o$2o$bo!      | .OO OO. .O. | 0 | 0
            101¶x = 3, y = 3¶b2o$2o$bo!                 | .OO OO. .O. | 0 | 0
            `b2o$2o$bo!`                                | .OO OO. .O. | 0 | 0
            b2o$¶#C between¶2o$bo2!3o$3o!               | .OO OO. .O. | 0 | 0
            x = 3, y = 3¶bxy$¶xo$.A!                    | .OO OO. .O. | 0 | 0
            ´#P 5 5¶x = 3, y = 3¶b2o$2o$bo!´            | .OO OO. .O. | 0 | 0
            ´#C a¶#CXRLE Pos=-70,4000000000¶o2$bo!´     | O. .. .O    | -70 | 4000000000
            ´#====¶#¶#C words¶#----¶b2o$2o$bo!´          | .OO OO. .O. | 0 | 0
            1,1,,1¶,1,1,                                | OO.O .OO.   | 0 | 0
            1¶1¶0¶1                                     | O O . O     | 0 | 0
            ´#.#¶###¶#C end´                            | O.O OOO     | 0 | 0
            ´!¶#¶#´                                     | O O         | 0 | 0
            bobob¶o!                                    | O.O.O       | 1 | 0
            x = 0, y = 0¶1¶2b2 o0bo!                    | OOO         | 12 | 0
            x = 2, y = 1, rule = LifeSuper¶pAXBM!       | O..O        | 0 | 0
            !¶¶OO¶¶.O                                   | OO .. .O    | 0 | 1
            ´   OO¶  OO¶   O´                           | .OO OO. .O. | 0 | 0
            . O O¶O O .¶. O .                           | .OO OO. .O. | 0 | 0
            ´##.¶.##¶.#.´                               | OO. .OO .O. | 0 | 0
            O…O                                         | O...O       | 0 | 0
            ! dblife¶1k28h@!¶12.2O¶13.O                 | OO .O       | 12 | 1
            ´#Life 1.05¶#P -1 -1¶*¶¶.¶.*¶#P -1 -1¶.*´   | OO .. .O    | -1 | -1
            ´#P 3 4¶.*¶*´                               | .O O.       | 3 | 4
            ´#Life 1.05¶#P 7 7¶#P¶*´                    | O           | 0 | 0
            ´#Life 1.06¶ +1 -5¶0 -4¶1 -5´               | .O O.       | 0 | -5
            ´#Life 1.05b¶#N¶-3 2¶-2 3´                  | O. .O       | -3 | 2
            ´#Life 1.06¶1,1¶,¶2,1´                      | OO          | 1 | 1
            ´#Life 1.03¶1 1¶2 1´                        | OO          | 1 | 1
            ´#Life 1.02¶#P 1 1¶**´                      | OO          | 1 | 1
            ´#Life 1.06¶0 0¶#P 1 1¶**´                  | O.. .OO     | 0 | 0
            ´#MCLife 1.20¶#RULE 23/3¶#L 2A$.A´          | OO .O       | 0 | 0
            [M2]¶.*$*$                                  | .O O.       | -4 | -3
            [M2]¶#R LifeHistory¶1 2 1 3 0¶2 0 0 0 1     | .O O.       | 0 | 1
            ´#MCell 4¶#L A1¶#L 0$aAC´                   | O. .. .. .. .. .. .. .. .. .. OO | 0 | 0
            011¶110¶010                                 | .OO OO. .O. | 0 | 0
            a;b;c¶"0";"1";"1"¶1;1;0¶0;1;0               | .OO OO. .O. | 0 | 0
            ,1,1¶1,1,¶,,¶,1,                            | .OO OO. ... .O. | 0 | 0
            ´\t1\t1¶1\t1\t¶\t\t¶\t1\t´                  | .OO OO. ... .O. | 0 | 0
            [[0. 1. 1.]¶ [1. 1. 0.]¶ [0. 1. 0.]]        | .OO OO. .O. | 0 | 0
            [¶[¶0,¶1¶],¶[¶1,¶0¶]¶]                      | .O O.       | 0 | 0
            {0,1},¶{1,0},                               | .O O.       | 0 | 0
            0.0e+00 1.0e+00¶1E+00 0E+00                 | .O O.       | 0 | 0
            [0 1; 1 0]                                  | .O O.       | 0 | 0
            """)
    void readsTheCells(String text, String picture, long x, long y) throws IOException {
        assertThat(read(text).pattern().board().living())
                .isEqualTo(Board.fromPicture(picture.replace(' ', '\n')).translated(x, y));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            x = 3, y = 3¶b2o$¶2?o$bo!            | line 3: '?' is not an RLE cell
            24bo3b?o2b¶3o$o!                     | line 1: '?'
            Glider: bo$¶2bo$3o!                  | line 1: a cell has state 7
            x = 3, y = 3¶b2o$12                  | cut short
            x = 3, y = 3¶o0$o!                   | line 2: '0$'
            x = 3, y = 1¶AC!                     | line 2: a cell has state 3, but the rule has only 2
            x = 3, y = 1¶AB!                     | only 2 states
            x = 3, y = 3¶.O.¶..O¶OOO             | line 2
            x = 1, y = 1, rule = LifeHistory¶G!  | state 7, but the rule has only 7
            x = 1, y = 1, rule = B9History¶A!    | rule 'B9History'
            x = 1, y = 1, rule = B3/S23:Q5¶o!    | line 1: rule 'B3/S23:Q5'
            ´#CXRLE Pos=3¶o!´                    | line 1: '3' is not a position
            ´#CXRLE Gen=1.5¶o!´                  | line 1: '1.5' is not a whole number
            .O?.¶OOOO                            | line 1: '?'
            .O.¶some words¶OOO                   | line 2: 'some words'
            .OO OO. .O.                          | line 1: a space
            .O.¶.0O                              | line 2: '0'
            ´#Life 1.05¶.*?´                     | line 2: '.*?' is not a row
            ´#Life 1.06¶1 2¶3´                   | line 3: '3' is not a pair
            ´#Life 1.06¶1 2 3´                   | line 2: '1 2 3'
            [M2]¶*$¶4 0 0 0 7                    | line 3: node 7 is used before it is defined
            [M2]¶*$¶5 0 0 0 1                    | line 3: node 1 has level 3 where 4 is needed
            [M2]¶*$¶4 0 0 1                      | line 3: '4 0 0 1' is not a Macrocell node
            [M2]¶.........*$                     | line 2: '.........*$' is not a Macrocell node
            [M2]¶#R JvN29¶1 0 9 0 0              | line 2: rule 'JvN29'
            ´#MCell¶#GAME Margolus¶#RULE MS,D0´  | line 3: this rule of MCell's family 'Margolus' is not supported
            ´#MCell¶#L A?´                       | line 2: '?'
            0,1,1¶2,0,0                          | line 2: '2'
            NaN,1,1¶1,1,0                        | line 1: 'NaN'
            ´#DIV/0!,1,1¶1,1,0´                  | line 1: '#DIV/0!'
            1 1 0¶0 unknown 1                    | line 2: 'unknown'
            0,10,1                               | line 1: '10'
            0,1 1,0                              | line 1: '1 1'
            0,0.5,1                              | line 1: '0.5'
            [[0,1],[1,                           | cut short
            yl144_1_16_afb5                      | holds no cells
            """)
    void reportsASyntaxErrorWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(PatternException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            x = 1, y = 1, Rule = B36 / S23,¶o!
            x = 1, y = 1, rule = High Life o!
            x = one, y = 1, rule = B36/S23¶o!
            Rule: B36/S23¶OO¶OO
            !Rule: HighLife¶OO¶OO
            x = 1, y = 1, r = b36/s23¶o!
            ´#r 23/36¶x = 1, y = 1¶o!´
            ´#r23/36¶o!´
            ´#r 23/3¶x = 1, y = 1, rule = 23/36¶o!´
            ´#Life 1.05¶#R 23/36¶*´
            ´#MCLife 1.0¶#R 23/36¶#L A´
            ´#MCell¶#GOLLY HighLife¶#GAME Rules table¶#RULE 1,0,0¶#L A´
            """)
    void findsTheRule(String text) throws IOException {
        assertThat(read(text).pattern().board().automaton()).isEqualTo(Rule.parse("B36/S23"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            x = 1, y = 1¶o!¶x = 2, y = 1¶2o!        | false | first pattern
            [M2]¶#FRAMES 1 0 2^0¶*$¶#FRAME 0 1      | false | timeline
            [M2]¶*$¶**$¶4 0 0 0 2                   | false | cut short
            x = 3, y = 3¶b2o$2o                     | true  | cut short
            0,1,1¶1,1                               | true  | missing fields
            """)
    void givesANoticeForLostOrDoubtfulContent(String text, boolean whole, String notice) throws IOException {
        Reading reading = read(text);

        assertThat(reading.isWhole()).isEqualTo(whole);
        assertThat(reading.notices()).anyMatch(sentence -> sentence.contains(notice));
    }

    @Test
    void aMessageHasNoControlCharacters() {
        assertThatThrownBy(() -> read("x = 3, y = 3, rule = B3\017S23¶o!"))
                .hasMessage("line 1: rule 'B3?S23': only the letters aceijknqry can follow 3");
    }

    @Test
    void countsLinesWithMixedLineEndings() {
        assertThatThrownBy(() -> read("2ob¶3bo$\r\n12o\r".repeat(20_000) + "?")).hasMessageStartingWith("line 60001:");
    }

    @Test
    void countsLinesThatTheFastPathsConsume() {
        assertThatThrownBy(() -> read("x = 3, y = 3¶" + "2ob3o¶".repeat(30_000) + "bC!"))
                .hasMessageStartingWith("line 30002:");
        assertThatThrownBy(() -> read("[M2]¶*$¶" + "4 0 0 0 1¶".repeat(30_000) + "5 0 0 0 1¶"))
                .hasMessageStartingWith("line 30003:");
    }

    @Test
    void keepsTheTextAroundAPatternAsNotes() throws IOException {
        Reading reading = read("A title¶#O Conway¶#C  indented¶#plain¶x = 1, y = 1¶o! after¶#C last");

        assertThat(reading.pattern().description())
                .isEqualTo(new Description("A title", "Conway", List.of(" indented", "plain", "after", "last")));
        assertThat(reading.isWhole()).isTrue();
        assertThat(reading.notices()).isEmpty();
    }

    @Test
    void reportsTheFormatOnlyIfItCanBeWritten() throws IOException {
        assertThat(read("#Life 1.06¶0 0").format()).contains(Format.LIFE_106);
        assertThat(read("#Life 1.05¶*").format()).isEmpty();
    }
}
