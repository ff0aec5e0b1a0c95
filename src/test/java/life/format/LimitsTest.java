package life.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LimitsTest {

    private static final Board EMPTY = Board.empty(Edges.INFINITE);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5000000000o!                                        | limit of 1,000,000,000 live cells
            99999999999999999999999o!                           | limit of ±2^62
            4611686018427387904bo!                              | limit of ±2^62
            9223372036854775807b9223372036854775807b2bo!        | limit of ±2^62
            o9223372036854775807$9223372036854775807$2$o!       | limit of ±2^62
            '#CXRLE Pos=0,99999999999999999999¶o!'              | limit of ±2^62
            '#CXRLE Gen=1000000000000000001¶o!'                 | limit of 0 to 10^18
            '#Life 1.06¶0 -4611686018427387905'                 | limit of ±2^62
            x = 1, y = 1, rule = Life:T2000000001,1¶o!          | limit of 2,000,000,000
            """)
    void namesTheLimit(String text, String limit) {
        assertThatThrownBy(() -> new PatternReader().parse(text.replace('¶', '\n')))
                .isInstanceOf(PatternException.class)
                .hasMessageContaining(limit);
    }

    @Test
    void opensLongRunsAndWideGrids() throws IOException {
        assertThat(read("5000000000b900000000o!").bounds()).contains(new Box(5_000_000_000L, 0, 900_000_000, 1));
        assertThat(read("x = 3, y = 1, rule = Life:T2000000000,2000000000\n3o!").bounds())
                .contains(new Box(-1, 0, 3, 1));
    }

    @Test
    void readsAPlaintextRowThatIsTooLongToHoldAtOnce() throws IOException {
        assertThat(read("O" + ".".repeat(10_200_000) + "O\n.O"))
                .isEqualTo(new BoardBuilder()
                        .add(0, 0)
                        .add(10_200_001, 0)
                        .add(1, 1)
                        .build());
    }

    @Test
    void opensAFullMacrocellAsATree() throws IOException {
        assertThat(read(fullMacrocell(62)).population()).isEqualTo(BigInteger.TWO.pow(124));
    }

    @Test
    void refusesAMacrocellThatIsTooDeep() {
        assertThatThrownBy(() -> read(fullMacrocell(5000))).hasMessageContaining("limit of 63 levels");
        assertThatThrownBy(() -> read(fullMacrocell(63))).hasMessageContaining("limit of ±2^62");
    }

    @Test
    void stopsReadingAnEndlessStreamAtTheLimitOfText() {
        assertThatThrownBy(() -> new PatternReader().read(new InfiniteCircularInputStream("1 2\n".getBytes(UTF_8))))
                .hasMessage("it is longer than the limit of 256 MiB of text");
    }

    @Test
    void measuresUnpackedTextBeforeParsingAny(@TempDir Path folder) throws IOException {
        byte[] mebibyte = Samples.gzip("0,1\n".repeat(1 << 18).getBytes(UTF_8));
        Path file = folder.resolve("long.gz");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int i = 0; i <= 256; i++) {
                out.write(mebibyte);
            }
        }
        List<Double> progress = new ArrayList<>();

        assertThatThrownBy(() -> new PatternReader().withProgress(progress::add).read(file))
                .hasMessage("it is longer than the limit of 256 MiB of text");
        assertThat(progress).isEmpty();
    }

    @Test
    void readsAStreamThatIsTooLongToKeepInMemory() throws IOException {
        byte[] text = ("x = 0, y = 0\n" + "bbbbbbbbbb\n".repeat(2_000_000) + "o!").getBytes(UTF_8);

        assertThat(new PatternReader()
                        .read(new ByteArrayInputStream(text))
                        .pattern()
                        .board()
                        .occupiedCells())
                .containsExactly(new Point(20_000_000, 0));
    }

    @Test
    void limitsBlankLinesAndTags() {
        assertThatThrownBy(() -> read("\n".repeat(1_000_001) + "o!")).hasMessageContaining("limit of 1,000,000 blank");
        assertThatThrownBy(() -> read("[code]".repeat(100_001) + "o!")).hasMessageContaining("limit of 100,000 forum");
    }

    @Test
    void limitsCommentsWhenReadingAndWriting() {
        Description wordy = new Description("", "", Collections.nCopies(100_001, "word"));

        assertThatThrownBy(() -> read("#C word\n".repeat(100_001) + "o!")).hasMessageContaining("limit of 100,000");
        assertThatThrownBy(() -> PatternWriter.toText(new Pattern(new Moment(EMPTY, 0), wordy), Format.RLE))
                .hasMessageContaining("limit of 100,000");
    }

    @Test
    void saysHowToRaiseTheMemoryLimit() {
        InputStream tooMuch = new FilterInputStream(InputStream.nullInputStream()) {
            @Override
            public int read(byte[] bytes, int offset, int length) {
                throw new OutOfMemoryError();
            }
        };

        assertThatThrownBy(() -> new PatternReader().read(tooMuch))
                .isInstanceOf(PatternException.class)
                .hasMessageContainingAll("memory", "limit", "JAVA_TOOL_OPTIONS=-Xmx");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_106"})
    void writesNothingIfThePatternIsTooLargeForTheFormat(Format format) throws IOException {
        Board full = EMPTY.filled(new Box(0, 0, 400_000, 400_000));
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThatThrownBy(() -> PatternWriter.write(Pattern.of(full), format, out))
                .isInstanceOf(PatternException.class)
                .hasMessageContainingAll("limit", "Macrocell");
        assertThat(out.size()).isZero();
        assertThat(read(PatternWriter.toText(Pattern.of(full), Format.MACROCELL)))
                .isEqualTo(full);
    }

    @Test
    void measuresTheTextBeforeWritingAny() {
        long far = 1L << 61;
        Board full = EMPTY.filled(new Box(far, far, 3000, 3000));
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThatThrownBy(() -> PatternWriter.write(Pattern.of(full), Format.LIFE_106, out))
                .hasMessageContaining("limit of 256 MiB");
        assertThat(out.size()).isZero();
    }

    @Test
    void refusesAPictureOfAWideEmptyBox() {
        Board twoCells = EMPTY.with(new Point(0, 0), true).with(new Point(5_000_000, 5_000_000), true);

        assertThatThrownBy(() -> PatternWriter.toText(Pattern.of(twoCells), Format.PLAINTEXT))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("limit of 256 MiB");
    }

    private static String fullMacrocell(int levels) {
        StringBuilder text = new StringBuilder("[M2]\n" + "********$".repeat(8) + "\n");
        for (int level = 4; level <= levels; level++) {
            text.append(level).append((" " + (level - 3)).repeat(4)).append('\n');
        }
        return text.toString();
    }

    private static Board read(String text) throws IOException {
        return new PatternReader().parse(text).pattern().board();
    }
}
