package life.core.rule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import life.core.error.RefusalException;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text is either refused, or names an automaton that gives valid states and whose own name reads back as it. */
class AutomatonFuzz {

    static Stream<byte[]> samples() {
        return Stream.of(
                        "345/2/4",
                        "g4b2-as345",
                        "12/2/4V",
                        "MAPEjRWeA/5",
                        "B2/S34HHistory",
                        "LifeInvestigator",
                        "W30",
                        "5,34,45,34,58",
                        "R2,C0,M1,S7..12,B7..9,NN",
                        "R1,C2,S4,6-7,B0,N@FE",
                        "R1,C3,S2,B3,NW11190111A,012")
                .map(text -> text.getBytes(UTF_8));
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "5m")
    void parsesOrRefuses(byte[] bytes) {
        Automaton automaton;
        try {
            automaton = AutomatonNotation.parse(new String(bytes, UTF_8));
        } catch (RefusalException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return;
        }
        assertThat(AutomatonNotation.parse(automaton.toString())).isEqualTo(automaton);
        assertThat(automaton.nextState((dx, dy) -> Math.floorMod(dx + 2 * dy, automaton.states())))
                .isBetween(0, automaton.states() - 1);
    }
}
