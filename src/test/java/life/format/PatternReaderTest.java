package life.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static life.format.Samples.gzip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Behaviour common to all formats: encodings, pasted text, gzip, progress and cancellation. */
class PatternReaderTest {

    private static final Map<String, UnaryOperator<String>> VARIANTS = Map.ofEntries(
            Map.entry("as it is", text -> text),
            Map.entry("CR LF", text -> text.replace("\n", "\r\n")),
            Map.entry("CR", text -> text.replace("\n", "\r")),
            Map.entry("CR CR LF", text -> text.replace("\n", "\r\r\n")),
            Map.entry("no last line end", String::stripTrailing),
            Map.entry("blank lines round it", text -> "\n \n" + text + "\n\n"),
            Map.entry("byte-order mark", text -> "\uFEFF" + text),
            Map.entry("end-of-file mark", text -> text + "\032"),
            Map.entry("indented", text -> text.indent(4)),
            Map.entry("indented by tabs", text -> text.replaceAll("(?m)^", "\t")),
            Map.entry("trailing spaces", text -> text.replace("\n", "  \n")),
            Map.entry("no-break spaces", text -> text.replace(' ', '\u00A0')),
            Map.entry("capitals", text -> text.toUpperCase(Locale.ROOT)),
            Map.entry("quoted", text -> text.replaceAll("(?m)^", "> ")),
            Map.entry("title", text -> "The R-pentomino (1969)\n\n" + text),
            Map.entry("text after", text -> text + "\nOne of the first found, in 1969.\n"),
            Map.entry("forum tags", text -> "[code]\n" + text + "[/code]\n"),
            Map.entry("tight forum tags", text -> "Look:\n[CODE]" + text.strip() + "[/CODE] Nice?"),
            Map.entry("Markdown", text -> "Try this:\n```text\n" + text + "```\nEnjoy\n"));

    static Set<String> formats() {
        return Samples.R_PENTOMINO.keySet();
    }

    @ParameterizedTest
    @MethodSource("formats")
    void readsTextAsPeoplePasteIt(String format) {
        String text = Samples.R_PENTOMINO.getOrDefault(format, "");

        assertThat(VARIANTS.entrySet()).allSatisfy(variant -> {
            byte[] pasted = variant.getValue().apply(text).getBytes(UTF_8);
            assertThatCode(() -> assertThat(read(pasted).board()).isEqualTo(Samples.BOARD))
                    .as(variant.getKey())
                    .doesNotThrowAnyException();
        });
    }

    @ParameterizedTest
    @MethodSource("formats")
    void readsEachEncodingWithAndWithoutGzip(String format) throws IOException {
        String text = Samples.R_PENTOMINO.getOrDefault(format, "");
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            for (byte[] bytes : List.of(text.getBytes(charset), ("\uFEFF" + text).getBytes(charset))) {
                assertThat(read(bytes).board()).isEqualTo(Samples.BOARD);
                assertThat(read(gzip(bytes)).board()).isEqualTo(Samples.BOARD);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void keepsTheLettersOfAComment(String encoding) throws IOException {
        byte[] bytes = "#C “café” à 5 €\no!".getBytes(Charset.forName(encoding));

        assertThat(read(bytes).description().comments()).containsExactly("“café” à 5 €");
    }

    @Test
    void opensLatin1WithANoticeAndProtectsTheFileFromBeingOverwritten() throws IOException {
        Reading reading =
                new PatternReader().read(new ByteArrayInputStream("#C café\nb2o$2o$bo!".getBytes(ISO_8859_1)));

        assertThat(reading.pattern().board()).isEqualTo(Samples.BOARD);
        assertThat(reading.pattern().description().comments()).containsExactly("caf?");
        assertThat(reading.notices()).singleElement().asString().contains("UTF-8");
        assertThat(reading.isWhole()).isFalse();
    }

    @Test
    void joinsTheMembersOfAGzipFile() throws IOException {
        InputStream members = new SequenceInputStream(
                new ByteArrayInputStream(gzip("b2o$2".getBytes(UTF_8))),
                new ByteArrayInputStream(gzip("o$bo!".getBytes(UTF_8))));

        assertThat(new PatternReader().read(members).pattern().board()).isEqualTo(Samples.BOARD);
    }

    @Test
    void refusesGzipThatIsCutShortAnywhere() throws IOException {
        byte[] packed = gzip("b2o$2o$bo!".getBytes(UTF_8));
        for (int length = 2; length < packed.length; length++) {
            byte[] part = Arrays.copyOf(packed, length);
            assertThatThrownBy(() -> read(part)).hasMessageStartingWith("the gzip data ends early");
        }
    }

    @Test
    void refusesGzipThatIsDamaged() throws IOException {
        byte[] packed = gzip("b2o$2o$bo!".getBytes(UTF_8));
        packed[packed.length - 6]++;

        assertThatThrownBy(() -> read(packed)).hasMessageStartingWith("the gzip data is damaged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hello, this is not a pattern.",
                "Wait\n...\n",
                "Chapter one\n\n***\n\nIt was dark.",
                "It costs $5!",
                "# A heading\n\nSome words.",
                "#C only a comment",
                "<!DOCTYPE html>\n<pre>bo$2bo$3o!</pre>",
                "PK\3\4",
                "[]",
                "\0\0\0\0\0\0\0\0\0"
            })
    void refusesTextThatIsNotAPattern(String text) {
        assertThatThrownBy(() -> new PatternReader().parse(text))
                .isInstanceOf(PatternException.class)
                .hasMessageContaining("not a pattern");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n\t\n", "\uFEFF", "[code][/code]"})
    void refusesEmptyText(String text) {
        assertThatThrownBy(() -> new PatternReader().parse(text)).hasMessage("it is empty");
    }

    @Test
    void saysWhyAFileCannotBeOpened(@TempDir Path folder) {
        assertThatIOException()
                .isThrownBy(() -> new PatternReader().read(folder.resolve("missing.rle")))
                .withMessage("there is no such file");
        assertThatIOException()
                .isThrownBy(() -> new PatternReader().read(folder))
                .withMessage("it is a folder, not a file");
    }

    @Test
    void reportsRisingProgressEndingAtOne() throws IOException {
        List<Double> fractions = new ArrayList<>();
        new PatternReader().withProgress(fractions::add).parse("bo$\n".repeat(100_000));

        assertThat(fractions).hasSizeGreaterThan(3).isSorted().endsWith(1.0);
    }

    @Test
    void stopsWhenInterrupted() {
        List<Double> fractions = new ArrayList<>();
        PatternReader reader = new PatternReader().withProgress(fraction -> {
            fractions.add(fraction);
            if (fraction > 0.3) {
                Thread.currentThread().interrupt();
            }
        });

        assertThatThrownBy(() -> reader.parse("bo$\n".repeat(200_000))).isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(fractions).allMatch(fraction -> fraction < 0.5);
    }

    private static Pattern read(byte[] bytes) throws IOException {
        return new PatternReader().read(new ByteArrayInputStream(bytes)).pattern();
    }
}
