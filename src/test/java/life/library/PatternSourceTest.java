package life.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import life.core.Board;
import life.core.Box;
import life.core.rule.Rule;
import life.format.Apgcode;
import life.format.Pattern;
import life.format.PatternReader;
import life.library.soup.Soup;
import life.library.soup.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternSourceTest {

    private final PatternReader reader = new PatternReader();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(textBlock = """
            B3/S23,      k_abc12,  soup:C2_1:k_abc12
            B3/S23,      k/b36s23, soup:C2_1:k/b36s23
            B36/S23,     a:b/3,    soup:b36s23/C2_1:a:b/3
            B2/S34H,     0,        soup:b2s34h/C2_1:0
            B37/S2-i34q, 0,        soup:b37s2-i34q/C2_1:0
            """)
    void aSoupsNameOpensItInItsPlaceUnderItsRule(String notation, String id, String name) throws IOException {
        Soup soup = new Soup(Symmetry.parse("C2_1"), id);
        Rule rule = Rule.parse(notation);

        assertThat(PatternNames.of(soup, rule)).isEqualTo(name);
        assertThat(read(name).board()).isEqualTo(soup.board().withAutomaton(rule));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B37/S2-i34q", "B/S", "B2/S013V", "B03/S23", "MAPAAD//w"})
    void anyRuleSurvivesInAName(String notation) throws IOException {
        Rule rule = Rule.parse(notation);
        String name = PatternNames.of("xq5_27", rule);

        assertThat(read(name).board()).isEqualTo(Apgcode.decode("xq5_27").withAutomaton(rule));
        assertThat(reader.parse(name + "\n").pattern().board()).isEqualTo(Apgcode.decode(name));
        assertThat(Apgcode.decode(name).automaton()).isEqualTo(rule);
        assertThat(PatternSource.fileOf(name)).isEmpty();
        assertThat(read(PatternNames.of(new Soup(Symmetry.parse("C1"), "a0"), rule))
                        .board()
                        .automaton())
                .isEqualTo(rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            soup:C1             | a soup is named by
            soup:C1:            | a soup is named by
            soup:C3:a0          | is not a symmetry
            soup:b9s23/C1:a0    | rule 'b9s23': a cell has only 8
            xs4_33/b9s23        | rule 'b9s23': a cell has only 8
            xq1_33_cc/g4b2s345  | more than two states
            xs4_33/block.rle    | there is no such file
            """)
    void aWrongNameIsExplained(String name, String cause) {
        assertThatIOException().isThrownBy(() -> read(name)).withMessageContaining(cause);
    }

    @Test
    void readsAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("glider"), "x = 2, y = 1\n2o!");
        assertThat(read(file.toString()).board()).isEqualTo(Board.fromPicture("OO"));
    }

    @Test
    void readsStandardInputForADash() throws IOException {
        var input = new ByteArrayInputStream("x = 3, y = 1\n3o!".getBytes(UTF_8));
        assertThat(PatternSource.read("-", reader, input).pattern().board()).isEqualTo(Board.fromPicture("OOO"));
    }

    @Test
    void readsALibraryPatternWithItsMetadata() throws IOException {
        assertThat(read("gosper glider gun"))
                .isEqualTo(Library.find("Gosper glider gun").orElseThrow().pattern());
    }

    @Test
    void readsAnApgcode() throws IOException {
        assertThat(read("xs4_33").board()).isEqualTo(Board.fromPicture("OO\nOO"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Glider", "xq4_153"})
    void theReadersRuleAppliesAndItsGridIsCentred(String argument) throws IOException {
        Board board = PatternSource.read(argument, reader.withRule("B36/S23:P3,3"), System.in)
                .pattern()
                .board();
        assertThat(board.automaton()).isEqualTo(Rule.parse("B36/S23"));
        assertThat(board.bounds()).contains(new Box(-1, -1, 3, 3));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            gosper glidder gun, Gosper glider gun
            pulsr,              Pulsar
            gosper,             Gosper glider gun
            acorn.rle,          Acorn
            """)
    void suggestsANearName(String argument, String name) {
        assertThatIOException()
                .isThrownBy(() -> read(argument))
                .withMessage("there is no such file; did you mean \"%s\" from the library?", name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "my-homework.rle", "./glider", "/glider", "a\0b"})
    void otherwiseSaysThatThereIsNoSuchFile(String argument) {
        assertThatIOException().isThrownBy(() -> read(argument)).withMessage("there is no such file");
    }

    @Test
    void namesTheCauseForAFolderAndABrokenApgcode() {
        assertThatIOException().isThrownBy(() -> read(".")).withMessageContaining("folder");
        assertThatIOException().isThrownBy(() -> read("xs5_33")).withMessageContaining("apgcode");
    }

    private Pattern read(String argument) throws IOException {
        return PatternSource.read(argument, reader, System.in).pattern();
    }
}
