package life.core.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import life.core.error.RefusalException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutomatonNotationTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            345/2/4                       | 345/2/4                       | 4
            B2/S345/4                     | 345/2/4                       | 4
            s345/b2/4                     | 345/2/4                       | 4
            B2/345/4                      | 345/2/4                       | 4
            B2 / S345 / C4                | 345/2/4                       | 4
            B2/S345/G4                    | 345/2/4                       | 4
            g4b2s345                      | 345/2/4                       | 4
            /2/3                          | /2/3                          | 3
            B2-a/S12/3                    | 12/2-a/3                      | 3
            12/2/4v                       | 12/2/4V                       | 4
            12/2/256H                     | 12/2/256H                     | 256
            MAPEjRWeA==/5                 | MAPEjRWeA/5                   | 5
            23/36/2                       | 23/36/2                       | 2
            lifehistory                   | LifeHistory                   | 7
            B3/S23Super                   | LifeSuper                     | 26
            HighLifeHistory               | B36/S23History                | 7
            B2/S34HHistory                | B2/S34HHistory                | 7
            23/36Investigator             | B36/S23Investigator           | 21
            w30                           | W30                           | 2
            r5,c0,m1,s34..58,b34..45,nm   | R5,C0,M1,S34..58,B34..45,NM   | 2
            5,34,45,34,58                 | R5,C0,M1,S34..58,B34..45,NM   | 2
            R5,C2,S33-57,B34-45,NM        | R5,C2,S33-57,B34-45           | 2
            R3,C9,S6-9,4,B,N+             | R3,C9,S4,6-9,B,N+             | 9
            R500,C0,M0,S1..2,B3..4,NC     | R500,C0,M0,S1..2,B3..4,NC     | 2
            HighLife                      | B36/S23                       | 2
            Brian’s Brain                 | /2/3                          | 3
            starwars                      | 345/2/4                       | 4
            Bosco                         | R5,C0,M1,S34..58,B34..45,NM   | 2
            MAPEjRWeA/C5                  | MAPEjRWeA/5                   | 5
            MAPEjRWeA==/g5                | MAPEjRWeA/5                   | 5
            bs                            | B/S                           | 2
            b2s34h                        | B2/S34H                       | 2
            b37s2-i34q                    | B37/S2-i34q                   | 2
            g3b2-as                       | /2-a/3                        | 3
            g4b2s12h                      | 12/2/4H                       | 4
            r5b34t45s34t58                | R5,C0,M1,S34..58,B34..45,NM   | 2
            g4r2b7t9s6t11                 | R2,C4,M1,S6..11,B7..9,NM      | 4
            r2b0001c0s8007e0              | R2,C2,S6-11,24,B7-9           | 2
            g3r2b000001s000000z           | R2,C3,S0,B1                   | 3
            """)
    void readsEverySpellingAndWritesGollys(String text, String written, int states) {
        Automaton automaton = AutomatonNotation.parse(text);

        assertThat(automaton).hasToString(written).isEqualTo(AutomatonNotation.parse(written));
        assertThat(automaton.states()).isEqualTo(states);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            345/2/257                   | 2 to 256 states
            345/2/1                     | 2 to 256 states
            345/02/4                    | B0
            345/29/4                    | only 8 neighbours
            B03/S23History              | B0 only together with S8
            W31                         | even number
            W256                        | even number
            R501,C0,M0,S1..2,B3..4,NM   | 1 to 500
            R1,C0,M0,S1..9,B3..4,NM     | above 8
            R1,C0,M1,S0..3,B3..4,NM     | S starts at 1
            R1,C3,S1,B0                 | B0 needs two states
            R1,C2,S3-2,B1               | wrong order
            R1,C2,S1,B1,N@F             | 2 hexadecimal digits
            R1,C2,S1,B1,NQ              | shape after N
            R5,C0,M1                    | a Larger than Life rule looks like
            R5                          | a Larger than Life rule looks like
            r2b7t9                      | a Larger than Life rule looks like
            r2b7t9s6t26                 | above 25
            5,34,45                     | a Larger than Life rule looks like
            g4                          | a Generations rule looks like
            345/2/x                     | a Generations rule looks like
            MAPAAD//History             | 86, 22 or 6
            Star Wars History           | does not have two states
            """)
    void namesTheMistake(String text, String cause) {
        assertThatThrownBy(() -> AutomatonNotation.parse(text))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining(cause);
        assertThat(AutomatonNotation.recognises(text)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"M1, 5", "M0, 4"})
    void aGaussianCellAddsOneToItsOwnWeightUnderM1(String middle, int count) {
        for (int survival = 3; survival <= 6; survival++) {
            Automaton rule = AutomatonNotation.parse("R1,C2,%s,S%d..%d,B9..9,NG".formatted(middle, survival, survival));
            assertThat(rule.nextState((dx, dy) -> dx == 0 && dy == 0 ? 1 : 0)).isEqualTo(survival == count ? 1 : 0);
        }
    }
}
