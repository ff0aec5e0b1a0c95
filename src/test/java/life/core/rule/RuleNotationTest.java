package life.core.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import life.core.MooreNeighbourhood;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleNotationTest {

    private static final String LIFE_AS_MAP =
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B3/S23            | B3/S23
            b3/s32            | B3/S23
            S23/B3            | B3/S23
            B3S23             | B3/S23
            s23b3             | B3/S23
            B3/23             | B3/S23
            3/S23             | B3/S23
            23/3              | B3/S23
            23/3/2            | B3/S23
            B3/S23/C2         | B3/S23
            B36 / S23         | B36/S23
            /2                | B2/S
            B234              | B234/S
            S23               | B/S23
            life              | B3/S23
            Day & Night       | B3678/S34678
            seeds             | B2/S
            Conway            | B3/S23
            Conway’s Life     | B3/S23
            DryLife           | B37/S23
            LeapLife          | B2n3/S23-q
            PedestrianLife    | B38/S23
            mazectric         | B3/S1234
            2x2               | B36/S125
            3-4 Life          | B34/S34
            B03/S23           | B03/S23
            b2/s013v          | B2/S013V
            34/2H             | B2/S34H
            B2-a_S12          | B2-a/S12
            B2ceikn/S12       | B2-a/S12
            B2nka/S           | B2akn/S
            B2-cei/S          | B2akn/S
            B1ce/S4-qi        | B1/S4-iq
            """)
    void formatsARuleCanonically(String text, String canonical) {
        assertThat(Rule.parse(text)).hasToString(canonical);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B9/S23                       | only 8 neighbours
            B5/S2V                       | only 4 neighbours
            B7/S2H                       | only 6 neighbours
            B2a2/S                       | 2 is given twice
            B3 23                        | 3 is given twice
            B2z/S                        | only the letters aceikn can follow 2
            B0c/S                        | 0 and 8 take no letters
            B2-/S                        | must be followed by letters
            B2a/S1H                      | V or H
            B3/B23                       | one B part and one S part
            23                           | looks like B3/S23
            B3/S23/                      | too many
            B3/S23:T5,5                  | the grid
            345/2/4                      | does not have two states
            /2/3V                        | does not have two states
            B2/S345/C4                   | does not have two states
            g4b2s345                     | looks like B3/S23
            MAPAAD//w/3                  | does not have two states
            MAPAAD//w==/3                | does not have two states
            MAPAAD                       | 86, 22 or 6
            R5,C0,M1,S34..58,B34..45,NM  | looks like B3/S23
            W110                         | looks like B3/S23
            WireWorld                    | looks like B3/S23
            Banks-I                      | looks like B3/S23
            """)
    void saysWhyARuleIsRefused(String text, String reason) {
        assertThatIllegalArgumentException().isThrownBy(() -> Rule.parse(text)).withMessageContaining(reason);
    }

    @Test
    void aRuleKeepsItsNeighbourhoodEvenIfNoNeighbourMatters() {
        assertThat(Rule.parse("B/SH")).hasToString("B/SH").isNotEqualTo(Rule.parse("B/S"));
        assertThat(Rule.parse("B/SH").isHexagonal()).isTrue();
    }

    @Test
    void keepsAMessageShortAndPrintable() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rule.parse("B3\033".repeat(10_000)))
                .satisfies(refusal -> assertThat(refusal.getMessage())
                        .contains("limit")
                        .hasSizeLessThan(200)
                        .doesNotContain("\033"));
    }

    @Test
    void countsOnlyTheNeighboursThatTheSuffixNames() {
        assertThat(Rule.parse("B1/SV"))
                .isEqualTo(Rule.of(cells -> !cells.isCentreAlive() && count(cells, ".o. o.o .o.") == 1));
        assertThat(Rule.parse("B/S2H"))
                .isEqualTo(Rule.of(cells -> cells.isCentreAlive() && count(cells, "oo. o.o .oo") == 2));
    }

    @Test
    void readsMapsOfEachSize() {
        assertThat(Rule.parse(LIFE_AS_MAP)).isEqualTo(Rule.LIFE);
        assertThat(Rule.parse(LIFE_AS_MAP + "==/2")).isEqualTo(Rule.LIFE);
        assertThat(Rule.parse("MAPAAD//w")).isEqualTo(Rule.of(cells -> cells.isAlive(0, -1)));
    }

    /** Each table copies one cell, from that of the index's highest bit down. */
    @ParameterizedTest
    @CsvSource({
        "AAAAAAAAAAD//////////w,  0,  1, -1, -1",
        "AAAAAP////8AAAAA/////w,  1,  1,  0, -1",
        "AAD//wAA//8AAP//AAD//w, -1,  0, -1,  0",
        "Dw8PDw8PDw8PDw8PDw8PDw,  1,  0,  1,  0",
        "MzMzMzMzMzMzMzMzMzMzMw, -1, -1,  0,  1",
        "VVVVVVVVVVVVVVVVVVVVVQ,  0, -1,  1,  1"
    })
    void aHexagonalMapStartsWithItsBottomRowUnlessItHasStates(String table, int x, int y, int statesX, int statesY) {
        Rule withStates = Rule.of(cells -> cells.isAlive(statesX, statesY));
        assertThat(Rule.parse("MAP" + table)).isEqualTo(Rule.of(cells -> cells.isAlive(x, y)));
        assertThat(Rule.parse("MAP" + table + "/2")).isEqualTo(withStates);
        assertThat(AutomatonNotation.parse("MAP" + table + "History").baseRule())
                .contains(withStates);
    }

    @ParameterizedTest
    @CsvSource({
        "1c, ... ... ..o",
        "2k, .o. ... o..",
        "2n, o.. ... ..o",
        "3j, .o. ..o ..o",
        "3q, o.. o.. ..o",
        "3y, o.o ... .o.",
        "4t, ooo ... .o.",
        "4w, o.. o.. .oo",
        "4z, oo. ... .oo",
        "5y, .o. o.o o.o",
        "6i, ooo ... ooo",
        "7e, o.o o.o ooo"
    })
    void recognisesAShapeInAnyOrientation(String term, String picture) {
        assertThat(Rule.parse("B" + term + "/S").givesLife(new MooreNeighbourhood(bits(picture))))
                .isTrue();
    }

    @Test
    void theLettersDivideAllNeighbourhoodsInto51Shapes() {
        Map<String, Integer> sizes = new HashMap<>();
        MooreNeighbourhood.all().filter(cells -> !cells.isCentreAlive()).forEach(cells -> {
            int count = cells.liveNeighbours();
            char letter = HenselNotation.letter(cells);
            assertThat(HenselNotation.letters(count).indexOf(letter) >= 0).isEqualTo(count % 8 != 0);
            if (count != 4) {
                assertThat(HenselNotation.letter(cells.inverted())).isEqualTo(letter);
            }
            sizes.merge(count + " " + letter, 1, Integer::sum);
        });
        assertThat(sizes).hasSize(51);
        assertThat(sizes.values()).containsOnly(1, 2, 4, 8);
    }

    @Property(seed = "1", tries = 30)
    void anyRuleIsParsedBackFromItsNotation(@ForAll long seed) {
        byte[] bytes = new byte[256];
        new Random(seed).nextBytes(bytes);
        BitSet table = BitSet.valueOf(bytes);
        Rule any = Rule.of(cells -> table.get(cells.bits()));
        Rule isotropic = Rule.of(cells -> table.get((HenselNotation.letter(cells) % 32 * 9 + cells.liveNeighbours()) * 2
                + (cells.isCentreAlive() ? 1 : 0)));

        assertThat(any.toString()).startsWith("MAP");
        assertThat(isotropic.toString()).startsWith("B");
        assertThat(Rule.parse(any.toString())).isEqualTo(any);
        assertThat(Rule.parse(isotropic.toString())).isEqualTo(isotropic);
    }

    private static int count(MooreNeighbourhood cells, String picture) {
        return Integer.bitCount(cells.bits() & bits(picture));
    }

    private static int bits(String picture) {
        return Integer.parseInt(picture.replace(" ", "").replace('.', '0').replace('o', '1'), 2);
    }
}
