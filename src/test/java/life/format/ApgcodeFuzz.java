package life.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.List;
import java.util.stream.Stream;
import life.core.Board;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text is either refused, or gives cells whose canonical code stands for the same object. */
class ApgcodeFuzz {

    private static final int LONGEST_ENCODED = 200;

    static Stream<byte[]> samples() {
        return Stream.of("xs4_33", "xq4_153", "xp15_4r4z4r4", "xp2_1w1x1yzy01zz7", "yl144_1_16_afb5", "ov_s1")
                .map(code -> code.getBytes(UTF_8));
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "5m")
    void decodesOrRefuses(byte[] bytes) throws PatternException {
        String text = new String(bytes, UTF_8);
        Board board;
        try {
            board = Apgcode.decode(text);
        } catch (PatternException refusal) {
            assertThat(refusal.getMessage()).startsWith("apgcode '").doesNotContainPattern("\\p{Cc}");
            return;
        }
        assertThat(Apgcode.looksLike(text)).isTrue();
        if (text.length() <= LONGEST_ENCODED) {
            String canonical = Apgcode.encode(List.of(board));
            Board again = Apgcode.decode("xs" + board.population() + "_" + canonical);
            assertThat(Apgcode.encode(List.of(again))).isEqualTo(canonical);
        }
    }
}
