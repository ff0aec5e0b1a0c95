package life.cli;

import static life.cli.CommandResult.GLIDER;
import static life.cli.CommandResult.printing;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunSubcommandTest {

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"auto", "tile", "hash"})
    void printsJson(String engine) {
        assertThat(CommandResult.of("run", "--engine", engine, "-", "-g", "4", "--json"))
                .isEqualTo(printing("""
                {"file":"-","rule":"B3/S23","generation":4,"population":5,"bounds":{"x":1,"y":1,"width":3,"height":3}}
                """));
    }

    @Test
    void printsTextWithoutJson() {
        assertThat(CommandResult.of("run", "-", "-g", "1e3"))
                .isEqualTo(printing("-: generation 1,000, population 5, 3 × 3 at (250, 250), rule B3/S23\n"));
    }

    @Test
    void takesLibraryNamesAndApgcodes() {
        assertThat(CommandResult.of("run", "Gosper glider gun", "xs4_33").out())
                .contains("Gosper glider gun: generation 0, population 36", "xs4_33: generation 0, population 4");
    }

    @Test
    void anEmptyBoardHasNoBounds() {
        assertThat(CommandResult.given("x = 1, y = 1\no!", "run", "-", "-g", "1", "--json")
                        .out())
                .endsWith("\"population\":0,\"bounds\":null}\n");
    }

    @Test
    void printsPopulationsBeforeTheResultCountingFromTheFilesGeneration() {
        String later = "#CXRLE Gen=7\n" + GLIDER;
        assertThat(CommandResult.given(later, "run", "-", "-g", "5", "--every", "2")
                        .out())
                .startsWith("9,5\n11,5\n-: generation 12,");
        assertThat(CommandResult.given(later, "run", "-", "-g", "2", "--every", "2", "--json")
                        .out())
                .startsWith("{\"generation\":9,\"population\":5}\n{\"file\"");
    }

    @Test
    void anotherRuleKeepsTheGridUnlessItNamesOne() {
        String torus = "x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!";
        assertThat(CommandResult.given(torus, "run", "-", "--rule", "HighLife").out())
                .endsWith("rule B36/S23:T8,8\n");
        assertThat(CommandResult.given(torus, "run", "-", "--rule", "23/3:P5,5").out())
                .endsWith("rule B3/S23:P5,5\n");
    }

    @Test
    void aBadFileDoesNotStopTheOthers() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.rle"), "x = 3, y = 3\nbo$\n?!");
        CommandResult result = CommandResult.of("run", bad, "-", "--json");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("bad.rle\",\"error\":\"line 3: "),
                        line -> assertThat(line).contains("\"population\":5"));
        assertThat(result.err()).startsWith("life: " + bad + ": line 3: ").hasLineCount(1);
    }

    @Test
    void specialCharactersInAFileNameAreEscaped() {
        String name = "a\"b\\\n\u001b[2Jé.rle";
        CommandResult result = CommandResult.of("run", name, "--json");
        assertThat(result.out()).hasLineCount(1);
        assertThat(JsonParser.parseString(result.out())
                        .getAsJsonObject()
                        .get("file")
                        .getAsString())
                .isEqualTo(name);
        assertThat(result.err()).hasLineCount(1).doesNotContain("\u001b").contains("é");
    }

    @Test
    void aRunPastTheLastGenerationNamesTheLimit() {
        CommandResult result = CommandResult.given("#CXRLE Gen=1000000000000000000\n" + GLIDER, "run", "-", "-g", "1");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("10^18");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.rle", "out.mc", "out.rle.gz"})
    void aSavedRunResumesWhereItStopped(String name) {
        Path out = folder.resolve(name);
        assertThat(CommandResult.of("run", "-", "-g", "4", "-o", out).out()).contains("generation 4,");
        assertThat(CommandResult.of("run", out, "-g", "4").out())
                .contains("generation 8, population 5, 3 × 3 at (2, 2)");
    }

    @Test
    void printsRleInPlaceOfTheResult() {
        assertThat(CommandResult.given("#N Mine\n" + GLIDER, "run", "-", "-g", "4", "-o", "-")
                        .out())
                .contains("#N Mine", "Pos=1,1", "Gen=4")
                .endsWith("bo$2bo$3o!\n");
    }

    @Test
    void warnsOfWhatAFormatCannotHold() {
        CommandResult result = CommandResult.of("run", "-", "-g", "4", "-o", folder.resolve("out.cells"));
        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("out.cells: Plaintext cannot hold the generation");
    }

    @Test
    void warnsOfAnRleThatGollyWouldMisread() {
        for (Object output : List.of(folder.resolve("far.rle"), "-")) {
            CommandResult result = CommandResult.of("run", "-", "-g", "1e12", "-o", output);
            assertThat(result.status()).isZero();
            assertThat(result.err()).contains("2^31").hasLineCount(1);
        }
    }

    @Test
    void findsAMissingFolderBeforeItRuns() {
        CommandResult result =
                CommandResult.of("run", "-", "-g", "9", "--every", "1", "-o", folder.resolve("no/out.rle"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("out.rle: its folder does not exist");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            history.rle | x = 3, y = 1, rule = B03S23History/ABC!
            two.rle     | x = 3, y = 1/3o!/x = 2, y = 1/2o!
            rle.cells   | x = 3, y = 1, rule = HighLife/3o!
            rule.cells  | !Rule: B36S23/OOO
            """)
    void neverOverwritesAFileWithLessThanItHeld(String name, String lines) throws IOException {
        String content = lines.replace('/', '\n');
        Path file = Files.writeString(folder.resolve(name), content);
        Path detour = Files.createDirectory(folder.resolve("sub")).resolve("../" + name);
        Path link = Files.createLink(folder.resolve("link-" + name), file);
        for (Path spelling : List.of(file, detour, link)) {
            assertThat(CommandResult.of("run", spelling, "-o", file).err()).contains("choose another name");
            assertThat(CommandResult.of("run", file, "-o", spelling).status()).isEqualTo(1);
        }
        assertThat(file).hasContent(content);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LifeHistory | ABC! | "rule":"B3/S23"  | 2 | "automaton":"LifeHistory","states":{"1":1,"2":1,"3":1}}
            23/36/2     | obo! | "rule":"B36/S23" | 2 | "automaton":"23/36/2","states":{"1":2}}
            B2/S/3:T9,9 | ABB! | "rule":"/2/3:T9,9" | 3 | "automaton":"/2/3:T9,9","states":{"1":1,"2":2}}
            W30         | obo! | "rule":"W30"     | 2 | "automaton":"W30","states":{"1":2}}
            B36/S23     | obo! | "rule":"B36/S23" | 2 | "width":3,"height":1}}
            """)
    void reportsEachStateAndKeepsTheReleasedFields(String rule, String runs, String named, int population, String end) {
        assertThat(CommandResult.given("x = 3, y = 1, rule = " + rule + "\n" + runs, "run", "-", "--json")
                        .out())
                .contains(named, "\"population\":" + population + ",")
                .endsWith(end + "\n");
    }

    @Test
    void aTwoStateRuleReplacesHistoryAsItAlwaysDid() {
        CommandResult result = CommandResult.given(
                "x = 3, y = 1, rule = LifeHistory\nABC!", "run", "-", "--rule", "B36/S23", "-o", "-");

        assertThat(result.out()).isEqualTo("x = 3, y = 1, rule = B36/S23\nobo!\n");
        assertThat(result.err()).contains("History markings were left out");
    }

    @Test
    void findsARuleFileInAGivenFolder() throws IOException {
        Files.writeString(
                folder.resolve("Fade.rule"), "@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002");

        assertThat(CommandResult.of("run", "-", "-g", 1, "--rule", "Fade", "--rules", folder, "--json")
                        .out())
                .contains("\"states\":{\"1\":3,\"2\":2}");
        CommandResult missing = CommandResult.of("run", "-", "--rule", "Fade");
        assertThat(missing.status()).isEqualTo(2);
        assertThat(missing.err()).contains("'Fade.rule'; Life looked in");
        assertThat(CommandResult.of("run", "-", "--rules", folder.resolve("none"))
                        .status())
                .isEqualTo(2);
    }

    @Test
    void advancesAFileInPlace() throws IOException {
        Path file = Files.writeString(folder.resolve("glider.cells"), "!Name: Mine\n....\n..O.\n...O\n.OOO\n");
        assertThat(CommandResult.of("run", file, "-g", "1", "-o", file).status())
                .isZero();
        assertThat(file).content().contains("Mine", "O.O\n.OO\n.O");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            run                  | FILE
            run - -g soon        | 'soon' is not a whole number
            run - -g -1          | '-1' is negative
            run - -g 1e19        | 10^18
            run - --every 0      | from 1 to
            run - --engine warp  | warp
            run - --rule B9/S    | B9/S
            run a b -o c.rle     | single FILE
            run - -o out.doc     | .rle
            run - --fast         | --fast
            """)
    void wrongUsageIsExplained(String line, String words) {
        CommandResult result = CommandResult.of((Object[]) line.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(words).endsWith("Try 'life run --help'.\n");
    }
}
