package life.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Box;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes are either refused with a printable message, or give a pattern that reads back the same after being saved. */
class PatternFuzz {

    private static final int MOST_CELLS_SAVED = 10_000;

    static Stream<byte[]> samples() throws IOException {
        Stream<String> otherFamilies = Stream.of(
                "x = 3, y = 2, rule = 345/2/40:T9,9\nA.2B$pA!",
                "[M2]\n#R WireWorld\n1 0 1 2 3\n2 1 0 0 1\n",
                "#MCell 4.20\n#GAME Larger than Life\n#RULE R2,C30,M1,S7..12,B7..9,NM\n#BOARD 9x9\n#L .2AaB$C\n",
                """
                x = 2, y = 1, rule = X
                AB!
                @RULE X
                @TABLE
                n_states:3
                neighborhood:oneDimensional
                symmetries:none
                0101
                @NAMES
                1 one
                """);
        return Stream.concat(
                Stream.concat(Samples.R_PENTOMINO.values().stream(), otherFamilies)
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(Samples.gzip("bo$2bo$3o!".getBytes(UTF_8)), "(\"a\": [[1]]}".getBytes(UTF_8)));
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "5m")
    void readsOrRefuses(byte[] bytes) throws IOException {
        check(new PatternReader(), bytes);
        check(new PatternReader(), bytes);
    }

    private static void check(PatternReader reader, byte[] bytes) throws IOException {
        Optional<Pattern> read = read(reader, bytes).filter(PatternFuzz::isSmall);
        if (read.isPresent()) {
            for (Format format : new Format[] {Format.RLE, Format.MACROCELL}) {
                Reading again = reader.parse(PatternWriter.toText(read.get(), format));
                assertThat(again.pattern().moment()).isEqualTo(read.get().moment());
                assertThat(again.notices()).allMatch(notice -> notice.contains("LifeViewer"));
            }
        }
    }

    private static Optional<Pattern> read(PatternReader reader, byte[] bytes) throws IOException {
        try {
            return Optional.of(reader.read(new ByteArrayInputStream(bytes)).pattern());
        } catch (PatternException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(1000).doesNotContainPattern("\\p{Cc}");
            return Optional.empty();
        }
    }

    private static boolean isSmall(Pattern pattern) {
        Box room = new Box(-(1L << 61), -(1L << 61), 1L << 62, 1L << 62);
        return pattern.board().populationAsLong() <= MOST_CELLS_SAVED
                && pattern.board().bounds().map(room::contains).orElse(true);
    }
}
