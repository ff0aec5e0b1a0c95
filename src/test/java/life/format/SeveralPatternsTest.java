package life.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import life.core.Board;
import life.core.Box;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables ¶ is a line ending. */
class SeveralPatternsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1, y = 1¶o!¶x = 2, y = 1¶2o!¶x = 3, y = 1¶3o!
            x = 1, y = 1¶o! x = 2, y = 1¶2o! x = 3, y = 1¶3o!
            One:¶[code]x = 1, y = 1¶o![/code]Then this:[code]x = 2, y = 2¶o$¶o![/code]and[code]o$o$o![/code]Enjoy!
            ```¶x = 1, y = 1¶o!¶```¶Two more¶```¶OO¶```¶```¶!A comment¶OO¶¶O.¶```
            xs1_1¶xs2_3¶xp2_7
            !Name: a¶O¶!Name: b¶OO¶!Name: c¶OOO
            '#Life 1.06¶0 0¶#Life 1.06¶0 0¶1 0¶#Life 1.05¶#P 0 0¶***'
            [M2]¶*$¶4 1 0 0 0¶[M2]¶**$¶4 1 0 0 0¶x = 3, y = 1¶3o!
            """)
    void everyPatternIsFound(String text) throws IOException {
        Reading reading = parse(text);

        assertThat(all(reading))
                .extracting(pattern -> pattern.board().populationAsLong())
                .containsExactly(1L, 2L, 3L);
        assertThat(reading.notices()).containsExactly("Only the first pattern of 3 was opened.");
        assertThat(reading.isWhole()).isFalse();
    }

    @Test
    void eachPatternHasItsOwnNotesPositionAndScript() throws IOException {
        List<Pattern> patterns = all(parse("""
                A dot
                x = 1, y = 1
                o!
                #C It dies.

                A blinker, which the script completes
                Code: Select all
                #CXRLE Pos=5,6
                #O Nobody
                x = 2, y = 1, rule = B36/S23
                2o!
                #C [[ PASTE o! 7 6 ]]
                """));

        assertThat(patterns.get(0).board()).isEqualTo(Board.fromPicture("O"));
        assertThat(patterns.get(0).description()).isEqualTo(new Description("A dot", "", List.of("It dies.")));
        assertThat(patterns.get(1).board().bounds()).contains(new Box(5, 6, 3, 1));
        assertThat(patterns.get(1).board().automaton()).hasToString("B36/S23");
        assertThat(patterns.get(1).description().name()).isEqualTo("A blinker, which the script completes");
        assertThat(patterns.get(1).description().author()).isEqualTo("Nobody");
    }

    @Test
    void aBrokenPatternNamesItsLineAndLeavesTheOthers() throws IOException {
        List<Reading.UnreadPattern> parts =
                parse("x = 1, y = 1¶o!¶x = 1, y = 1¶C!¶x = 2, y = 1¶2o!").several();

        assertThatThrownBy(parts.get(1)::read)
                .isInstanceOf(PatternException.class)
                .hasMessageContaining("line 4");
        assertThat(parts.get(2).read().pattern().board()).isEqualTo(Board.fromPicture("OO"));
    }

    @Test
    void aRuleInTheTextServesThePatternsThatNameIt() throws IOException {
        String rule =
                "[code]@RULE Fade¶x = 9, y = 9¶@TABLE¶n_states:3¶neighborhood:vonNeumann¶symmetries:none¶1,0,0,0,0,2[/code]";
        String fade = "[code]x = 1, y = 1, rule = Fade¶A![/code]";
        String wire = "[code]x = 1, y = 1, rule = WireWorld¶C![/code]";

        assertThat(all(parse(fade + fade + rule)))
                .extracting(pattern -> pattern.board().automaton().toString())
                .containsExactly("Fade", "Fade");
        assertThat(all(parse(wire + fade + rule)))
                .extracting(pattern -> pattern.board().automaton().toString())
                .containsExactly("WireWorld", "Fade");
    }

    private static Reading parse(String text) throws IOException {
        return new PatternReader().parse(text.replace('¶', '\n'));
    }

    private static List<Pattern> all(Reading reading) throws IOException {
        List<Pattern> patterns = new ArrayList<>();
        for (Reading.UnreadPattern part : reading.several()) {
            patterns.add(part.read().pattern());
        }
        return patterns;
    }
}
