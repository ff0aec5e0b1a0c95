package life.format;

import static life.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import life.core.Board;
import life.core.Moment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables ¶ is a line ending, and a picture has a space between its rows. */
class LifeViewerScriptTest {

    private static final String EMPTY_RLE = "x = 1, y = 1¶b!¶";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[ RLE bar 3o! ]]¶[[ PASTE bar 4 4 ]]                  | OOO      | 4  | 4
            [[ ZOOM 4 PASTE 2o$o! GPS 5 ]]                         | OO O.    | 0  | 0
            [[ PASTE 2o$o ZOOM 4 ]]                                | OO O.    | 0  | 0
            [[¶#C PASTE 2o$¶#C bo! -3 7¶#C ]]                      | OO .O    | -3 | 7
            [[ PASTE o! PASTE o! 2 ]]                              | O.O      | 0  | 0
            [[ PASTEMODE OR PASTET 0 PASTE o! 1 1 ]]               | O        | 1  | 1
            [[ RLE a 3o$o! 10 0 PASTE a 1 2 FLIPX ]]               | OOO ..O  | -11 | 2
            [[ PASTE 3o$o! 0 0 FLIPY ]]                            | O.. OOO  | 0  | -1
            [[ PASTE 3o$o! 0 0 FLIP ]]                             | ..O OOO  | -2 | -1
            [[ PASTE 3o$o! 5 5 RCW ]]                              | OO .O .O | 4  | 5
            [[ PASTE 3o$o! RCCW ]]                                 | O. O. OO | 0  | -2
            [[ PASTE 3o$o! 0 0 SWAPXY ]]                           | OO O. O. | 0  | 0
            [[ PASTE 3o$o! 0 0 SWAPXYFLIP ]]                       | .O .O OO | -1 | -2
            """)
    void appliesAPlainPaste(String script, String picture, long x, long y) throws IOException {
        Reading reading = read(EMPTY_RLE + script);

        assertThat(reading.pattern().board())
                .isEqualTo(Board.fromPicture(picture.replace(' ', '\n')).translated(x, y));
        assertThat(reading.notices()).singleElement().asString().contains("PASTE was applied");
    }

    @Test
    void pastesInTheCoordinatesOfThePatternsPosition() throws IOException {
        assertThat(read("#CXRLE Pos=-2,0¶#C [[ PASTE o! ]]¶o!").pattern().board())
                .isEqualTo(Board.fromPicture("O.O").translated(-2, 0));
    }

    @Test
    void pastesStates() throws IOException {
        Reading reading = new PatternReader().parse("x = 1, y = 1, rule = /2/4\nA! [[ PASTE BC! 1 0 ]]");

        assertThat(reading.pattern().board().toRows()).isEqualTo(new int[][] {{1, 2, 3}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[ PASTET 10 PASTE o! ]]                   | PASTET
            [[ PASTET 0 10 PASTE o! ]]                 | PASTET
            [[ PASTET EVERY 4 PASTEDELTA 1 1 PASTE o! ]] | PASTEDELTA
            [[ PASTEMODE XOR PASTE o! ]]               | PASTEMODE
            [[ PASTE o! 0 0 XT 4 4 ]]                  | XT
            [[ PASTE RANDCELLS 5 5 ]]                  | RANDCELLS
            [[ RLE a o! PASTE a[4] 0 0 ]]              | PASTE
            [[ PASTE unknown ]]                        | PASTE
            [[ PASTE o! XOFFSET 3 ]]                   | XOFFSET
            [[ RANDOMIZE ]]                            | RANDOMIZE
            [[ KILLGLIDERS ]]                          | KILLGLIDERS
            """)
    void namesAnyOtherCommandThatChangesCells(String script, String command) throws IOException {
        Reading reading = read(EMPTY_RLE + script);

        assertThat(reading.pattern().board().isEmpty()).isTrue();
        assertThat(reading.pattern().description().comments()).containsExactly(script);
        assertThat(reading.notices()).singleElement().asString().contains("not applied", command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#CXRLE Gen=5¶#C [[ PASTE o! ]]¶b!", "[M2]¶#C [[ PASTE o! ]]"})
    void pastesOnlyIntoRleAtGenerationZero(String text) throws IOException {
        Reading reading = read(text);

        assertThat(reading.pattern().board().isEmpty()).isTrue();
        assertThat(reading.notices()).singleElement().asString().contains("not applied: PASTE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[[ ZOOM 4 ]] PASTE o!", "[[ \"Now PASTE o! here\" ]]", "[[ COLOR PASTE 1 2 3 XOFFSET 3 ]]"})
    void saysNothingOfAScriptThatChangesNoCells(String script) throws IOException {
        Reading reading = read(EMPTY_RLE + script);

        assertThat(reading.pattern().board().isEmpty()).isTrue();
        assertThat(reading.notices()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL"})
    void aSavedPatternDoesNotGetTheCellsAgain(Format format) throws IOException {
        Pattern opened =
                read(EMPTY_RLE + "[[ RLE bar 3o! PASTE bar 4 4 ZOOM 8 ]]").pattern();

        assertThat(opened.description().comments()).containsExactly("[[ RLE bar 3o!  ZOOM 8 ]]");
        for (Moment saved :
                new Moment[] {opened.moment().next(), new Moment(opened.board().cleared(), 0)}) {
            Pattern pattern = new Pattern(saved, opened.description());
            assertThat(read(PatternWriter.toText(pattern, format)).pattern()).isEqualTo(pattern);
        }
    }
}
