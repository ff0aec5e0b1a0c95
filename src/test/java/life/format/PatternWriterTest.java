package life.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.core.tree.Quadtree;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PatternWriterTest {

    /** Notes that a reader could mistake for cells or headers. */
    private static final List<String> WORDS = List.of(
            "Glider",
            "Été 生命 🙂",
            "x = 3, y = 3, rule = B36/S23 3o!",
            "#CXRLE Pos=5,5 Gen=9",
            "XRLE Pos=5,5",
            "#R 23/36",
            "R 23/36",
            "Name: other",
            "Author: other",
            "Rule: B36/S23",
            "#Life 1.06",
            "[M2]",
            "[/code]",
            "```",
            "OOO",
            "5 5");

    private static final Pattern FULLY_DESCRIBED = new Pattern(
            new Moment(
                    Samples.BOARD
                            .translated(-1, 2)
                            .withAutomaton(Rule.parse("B36/S23"))
                            .withEdges(Edges.wrap(30, 20)),
                    7),
            new Description("R", "Conway", List.of("Small.")));

    @Provide
    Arbitrary<Pattern> patterns() {
        Arbitrary<Board> boards = Combinators.combine(
                        Arbitraries.of("B3/S23", "B03/S23", "B2-a/S12", "B2/S34H", "MAPAAD//w"),
                        Arbitraries.of("", "", ":T301,200", ":P0,90", ":K200*+1,150", ":S170"),
                        Arbitraries.of(0L, 0L, -77L, 1L << 40, -(1L << 61)),
                        Arbitraries.of(0.0, 0.01, 0.5, 0.97, 1.0),
                        Arbitraries.longs())
                .as(PatternWriterTest::soup);
        Arbitrary<String> words = Arbitraries.of(WORDS);
        Arbitrary<Description> descriptions = Combinators.combine(
                        Arbitraries.oneOf(words, Arbitraries.just("")),
                        Arbitraries.of("", "Conway", "#N other"),
                        Arbitraries.oneOf(words, Arbitraries.of("", "  indented"))
                                .list()
                                .ofMaxSize(4))
                .as(Description::new);
        return Combinators.combine(boards, Arbitraries.of(0L, 1L, Moment.MAX_GENERATION), descriptions)
                .as((board, generation, description) -> new Pattern(new Moment(board, generation), description));
    }

    @Property(seed = "1")
    void rleKeepsEverything(@ForAll("patterns") Pattern pattern) throws IOException {
        assertThat(savedAndRead(pattern, Format.RLE)).isEqualTo(pattern);
        assertThat(PatternWriter.toText(pattern, Format.RLE).lines())
                .filteredOn(line -> !line.startsWith("#") && !line.startsWith("x"))
                .allMatch(line -> line.length() <= 70 && line.matches(".*[bo$!]"));
    }

    @Property(seed = "2")
    void macrocellKeepsEverything(@ForAll("patterns") Pattern pattern) throws IOException {
        assertThat(savedAndRead(pattern, Format.MACROCELL)).isEqualTo(pattern);
    }

    @Property(seed = "3")
    void life106KeepsAllButTheGeneration(@ForAll("patterns") Pattern pattern) throws IOException {
        assertThat(savedAndRead(pattern, Format.LIFE_106))
                .isEqualTo(new Pattern(new Moment(pattern.board(), 0), pattern.description()));
    }

    @Property(seed = "4")
    void plaintextKeepsTheShapeAndTheNotes(@ForAll("patterns") Pattern pattern) throws IOException {
        Board shape =
                Board.fromPicture(pattern.board().withEdges(Edges.INFINITE).toPicture());

        assertThat(savedAndRead(pattern, Format.PLAINTEXT))
                .isEqualTo(new Pattern(new Moment(shape, 0), pattern.description()));
    }

    @Property(seed = "5")
    void warnsExactlyWhenSomethingIsLost(@ForAll("patterns") Pattern pattern, @ForAll Format format)
            throws IOException {
        assertThat(format.losses(pattern).stream().allMatch(loss -> loss.startsWith("Golly")))
                .isEqualTo(savedAndRead(pattern, format).equals(pattern));
    }

    /** Golly 3.3 runs a plain MAP upside down if it comes from a Macrocell file, and refuses a flashing background. */
    @ParameterizedTest
    @CsvSource({
        "MAPAAD//w, true, ''",
        "MAPDw8PDw, false, ''",
        "B2/S34H, false, ''",
        "MAPgAD//w, false, upside down",
        "B03/S23, false, flashing"
    })
    void macrocellSuitsGollyOrSaysThatItCannot(String notation, boolean isGenerations, String warning)
            throws IOException {
        Rule rule = Rule.parse(notation);
        Pattern pattern = Pattern.of(Samples.BOARD.withAutomaton(rule));
        String text = PatternWriter.toText(pattern, Format.MACROCELL);

        assertThat(text).contains("#R " + rule + (isGenerations ? "/2\n" : "\n"));
        assertThat(text.contains("*")).isNotEqualTo(isGenerations);
        assertThat(savedAndRead(pattern, Format.MACROCELL)).isEqualTo(pattern);
        assertThat(Format.MACROCELL.losses(pattern))
                .hasSize(warning.isEmpty() ? 0 : 1)
                .allMatch(loss -> loss.contains(warning));
    }

    @ParameterizedTest
    @EnumSource
    void lineBreaksInNotesDoNotChangeThePattern(Format format) throws IOException {
        String breaks = "a\nx = 1, y = 1\r3o!\r\nOOO\u20285 5\032";
        Pattern pattern = new Pattern(new Moment(Samples.BOARD, 0), new Description(breaks, breaks, List.of(breaks)));
        String joined = "a x = 1, y = 1 3o! OOO 5 5";

        assertThat(savedAndRead(pattern, format))
                .isEqualTo(new Pattern(
                        pattern.moment(),
                        new Description(joined, joined, List.of("a", "x = 1, y = 1", "3o!", "OOO", "5 5"))));
    }

    @ParameterizedTest
    @EnumSource
    void breaksACommentThatIsTooLongForGolly(Format format) throws IOException {
        String comment = "o" + "🙂".repeat(20_000);
        Pattern pattern = new Pattern(new Moment(Samples.BOARD, 0), new Description("", "", List.of(comment)));
        List<String> lines = savedAndRead(pattern, format).description().comments();

        assertThat(lines).allMatch(line -> line.length() <= 2000);
        assertThat(String.join("", lines)).isEqualTo(comment);
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "LIFE_106"})
    void keepsCellsAtTheCoordinateLimit(Format format) throws IOException {
        Pattern corners = Pattern.of(Board.empty(Edges.INFINITE)
                .with(new Point(-Quadtree.LIMIT, -Quadtree.LIMIT), true)
                .with(new Point(Quadtree.LIMIT, Quadtree.LIMIT), true));

        assertThat(savedAndRead(corners, format)).isEqualTo(corners);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RLE       | #CXRLE Pos=-1,2 Gen=7¶#N R¶#O Conway¶#C Small.¶x = 3, y = 3, rule = B36/S23:T30,20¶b2o$2o$bo!¶
            PLAINTEXT | !Name: R¶!Author: Conway¶! Small.¶.OO¶OO.¶.O.¶
            LIFE_106  | #Life 1.06¶#N R¶#O Conway¶#D Small.¶#R B36/S23:T30,20¶0 2¶1 2¶-1 3¶0 3¶0 4¶
            """)
    void writesWhatOtherProgramsExpect(Format format, String text) {
        assertThat(PatternWriter.toText(FULLY_DESCRIBED, format)).isEqualTo(text.replace('¶', '\n'));
    }

    @ParameterizedTest
    @CsvSource({"a.rle, RLE", "a.MC, MACROCELL", "a.cells.gz, PLAINTEXT", "a.lif, LIFE_106", "a.life.GZ, LIFE_106"})
    void takesTheFormatFromTheName(String name, Format format, @TempDir Path folder) throws IOException {
        Path file = folder.resolve(name);
        PatternWriter.write(FULLY_DESCRIBED, file);

        assertThat(new PatternReader().read(file).format()).contains(format);
        assertThat(Files.readAllBytes(file)[0] == 0x1F).isEqualTo(name.matches("(?i).*gz"));
    }

    @Test
    void aBoardMadeFromRowsIsCentredInItsFile() throws Exception {
        Board rows = Board.fromRows(new int[][] {{1, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 1}});
        Board read = new PatternReader()
                .parse(PatternWriter.toText(Pattern.of(rows), Format.RLE))
                .pattern()
                .board();
        assertThat(read.edges()).isEqualTo(Edges.walls(4, 3));
        assertThat(read.toRows()).isDeepEqualTo(rows.toRows());
    }

    @Test
    void refusesAnUnknownExtension(@TempDir Path folder) {
        assertThatThrownBy(() -> PatternWriter.write(FULLY_DESCRIBED, folder.resolve("a.txt")))
                .hasMessageContaining(".rle");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"2147483647, 0, false", "0, -2147483648, false", "2147483648, 0, true", "0, -2147483649, true"})
    void warnsOfCoordinatesThatGollyWouldWrap(long x, long y, boolean isWarned) {
        Pattern pattern = Pattern.of(new BoardBuilder().add(0, 0).add(x, y).build());

        assertThat(Format.RLE.losses(pattern).toString().contains("2^31")).isEqualTo(isWarned);
        assertThat(Format.LIFE_106.losses(pattern).toString().contains("2^31")).isEqualTo(isWarned);
        assertThat(Format.MACROCELL.losses(pattern)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void stopsWhenInterruptedDuringAWrite(Format format) {
        Pattern soup =
                Pattern.of(RandomFill.of(Board.empty(Edges.INFINITE), new Box(0, 0, 500, 500), 0.5, new Random(1)));
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                Thread.currentThread().interrupt();
            }
        };

        assertThatThrownBy(() -> PatternWriter.write(soup, format, out)).isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(out.size()).isBetween(1, PatternWriter.toText(soup, format).length() / 10);
    }

    @Test
    void aSaveThatIsCancelledHalfwayLeavesTheOldFile(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("a.rle"), "old");
        Pattern soup =
                Pattern.of(RandomFill.of(Board.empty(Edges.INFINITE), new Box(0, 0, 8192, 8192), 0.5, new Random(1)));
        FutureTask<Throwable> save = new FutureTask<>(() -> catchThrowable(() -> PatternWriter.write(soup, file)));
        Thread saver = new Thread(save);

        saver.start();
        while (!save.isDone() && Stream.of(folder.toFile().listFiles()).allMatch(written -> written.length() < 1000)) {
            Thread.onSpinWait();
        }
        saver.interrupt();

        assertThat(save.get()).isInstanceOf(InterruptedIOException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.rle");
    }

    private static Board soup(String rule, String grid, long offset, double density, long seed) {
        Random random = new Random(seed);
        long corner = grid.isEmpty() ? offset : -70;
        Box box = new Box(corner, corner, 1 + random.nextInt(140), 1 + random.nextInt(80));
        return RandomFill.of(Board.empty(Edges.parse(grid)).withAutomaton(Rule.parse(rule)), box, density, random);
    }

    private static Pattern savedAndRead(Pattern pattern, Format format) throws IOException {
        Reading reading = new PatternReader().parse(PatternWriter.toText(pattern, format));
        assertThat(reading.format()).contains(format);
        assertThat(reading.notices()).isEmpty();
        return reading.pattern();
    }
}
