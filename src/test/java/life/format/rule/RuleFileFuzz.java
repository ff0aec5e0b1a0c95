package life.format.rule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import life.core.error.RefusalException;
import life.core.rule.RuleFile;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text is either refused with a printable message, or gives a rule whose own text reads back as it. */
class RuleFileFuzz {

    static Stream<byte[]> samples() {
        return Stream.of(
                        RuleFileTest.TABLE,
                        RuleFileTest.TREE,
                        RuleFileTest.TABLE.replace("@COLORS", "@RULE"),
                        "@TABLE\nn_states:70\nneighborhood:oneDimensional\nsymmetries:reflect\nvar a={1,69}\n0,a,a,a",
                        "@TABLE\nn_states:2\nneighborhood:hexagonal\nsymmetries:permute\n01100001")
                .map(text -> text.getBytes(UTF_8));
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "5m")
    void parsesOrRefuses(byte[] bytes) {
        RuleFile rule;
        try {
            rule = RuleFileTest.parse(new String(bytes, UTF_8));
        } catch (RefusalException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(1000).doesNotContainPattern("\\p{Cc}");
            return;
        }
        assertThat(RuleFileTest.parse(rule.text())).isEqualTo(rule);
        assertThat(rule.nextState((dx, dy) -> Math.floorMod(dx + 2 * dy, rule.states())))
                .isBetween(0, rule.states() - 1);
    }
}
