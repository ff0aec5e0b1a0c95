package life.core.rule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.function.Function;
import java.util.stream.Stream;
import life.core.Edges;
import life.core.error.RefusalException;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text is either refused with a message that names it, or parses to a value that survives formatting. */
class RuleFuzz {

    static Stream<byte[]> samples() {
        return Stream.of(
                        "B3/S23",
                        "23/3/2",
                        "B2-a/S12",
                        "b2s34h",
                        "Day & Night",
                        "MAPAAD//w==/2",
                        "R5,C0,M1",
                        ":T30+5,20",
                        ":K20*+1,10",
                        ":S9")
                .map(text -> text.getBytes(UTF_8));
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "5m")
    void parsesOrRefuses(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        check(text, Rule::parse);
        check(text, Edges::parse);
    }

    private static <T> void check(String text, Function<String, T> parser) {
        T parsed;
        try {
            parsed = parser.apply(text);
        } catch (RefusalException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cc}");
            return;
        }
        assertThat(parser.apply(parsed.toString())).isEqualTo(parsed);
    }
}
