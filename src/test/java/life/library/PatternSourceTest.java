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
import life.core.Rule;
import life.format.Pattern;
import life.format.PatternReader;
import life.library.soup.Soup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternSourceTest {

    private final PatternReader reader = new PatternReader();

    @TempDir
    Path folder;

    @Test
    void aSoupIsReadInItsPlace() throws IOException {
        String name = "soup:C2_1:k/openA0";
        assertThat(PatternSource.read(name, new PatternReader()).pattern().board())
                .isEqualTo(Soup.parse(name).board());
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
        Board board = PatternSource.read(argument, reader.withRule("B36/S23:P3,3"))
                .pattern()
                .board();
        assertThat(board.rule()).isEqualTo(Rule.parse("B36/S23"));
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
        return PatternSource.read(argument, reader).pattern();
    }
}
