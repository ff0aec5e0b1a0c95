package life.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import life.search.LockedResultFile;
import life.search.ResultFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code life search} and {@code life merge}. */
class SearchSubcommandTest {

    @TempDir
    Path folder;

    @Test
    void theJsonIsPrintedAndStored() throws IOException {
        Path out = folder.resolve("out.json");
        String json = """
                {"format":1,"rule":"B3/S23","symmetry":"C1","seed":"k_openA","soups":1,"ranges":[[14449,14449]],\
                "objects":[{"apgcode":"xs6_696","name":"Beehive","count":3,"samples":[14449],"dx":0,"dy":0},""";
        CommandResult result =
                CommandResult.of("search", "--seed", "k_openA", "--from", 14449, "-n", 1, "--json", "-o", out);
        assertThat(result).isEqualTo(CommandResult.printing(Files.readString(out)));
        assertThat(result.out()).startsWith(json).hasLineCount(1);
    }

    @Test
    void spaceshipsComeFirstWithTheirSpeedAndTheTableCanListOneType() {
        List<String> all = CommandResult.of("search", "--seed", "k_openA", "--from", 14449, "-n", 1)
                .out()
                .lines()
                .toList();
        assertThat(all.get(1)).contains("Heavyweight spaceship, c/2 orthogonal");
        assertThat(all.get(2)).contains("Beehive");
        assertThat(CommandResult.of("search", "--seed", "k_openA", "--from", 14449, "-n", 1, "--type", "spaceship")
                        .out())
                .contains("xq4_27deee6")
                .doesNotContain("Beehive");
    }

    @Test
    void theTableNamesASoupForEachObject() {
        assertThat(CommandResult.of("search", "--seed", "k_openA", "--from", 15, "-n", 3)
                        .out())
                .startsWith("3 soups (15 to 17), rule B3/S23, symmetry C1, seed k_openA\n")
                .containsPattern("1  Long boat +xs7_25ac +soup:C1:k_openA17\n")
                .contains("1,866  soup:C1:k_openA15\n");
    }

    @Test
    void aSavedResultIsResumedWithItsOwnSeedRuleAndSymmetry() throws IOException {
        Path out = folder.resolve("out.json");
        CommandResult.of("search", "--rule", "B36/S125", "--symmetry", "C2_4", "-n", 3, "-o", out);
        String seed = ResultFile.read(out).series().seed();
        CommandResult resumed = CommandResult.of("search", "-n", 8, "-o", out, "--json");
        assertThat(resumed.err()).contains("resuming from " + out);
        assertThat(CommandResult.of(
                        "search", "--rule", "B36/S125", "--symmetry", "C2_4", "--seed", seed, "-n", 8, "--json"))
                .isEqualTo(CommandResult.printing(resumed.out()));
    }

    @Test
    void aFileThatCannotBeResumedIsLeftAlone() throws IOException {
        Path other = search("other.json", "--seed a -n 1");
        Path pattern = Files.writeString(folder.resolve("glider.rle"), CommandResult.GLIDER);
        String before = Files.readString(other);
        assertThat(CommandResult.of("search", "--seed", "b", "-o", other))
                .isEqualTo(
                        new CommandResult(1, "", "life: cannot resume from " + other + ": it has the seed a, not b\n"));
        assertThat(CommandResult.of("search", "-o", pattern).err()).contains(pattern + ": it is not a search result");
        assertThat(other).hasContent(before);
        assertThat(pattern).hasContent(CommandResult.GLIDER);
    }

    @Test
    void anExplodingRuleIsReportedAndEndsOnlyAnEndlessSearch() {
        CommandResult endless = CommandResult.of("search", "--rule", "B2/S");
        assertThat(endless.status()).isEqualTo(1);
        assertThat(endless.err()).contains("the rule B2/S explodes");
        CommandResult counted = CommandResult.of("search", "--rule", "B2/S", "-n", 10, "--json");
        assertThat(counted.status()).isZero();
        assertThat(counted.err()).contains("10 of 10 soups did not settle");
        assertThat(counted.out()).contains("\"unsettled\":[0,1,2,3,4,5,6,7,8,9]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --rule B3/S23:T20,20 | cannot name a grid
            --rule LifeHistory   | two-state rule
            --rule WireWorld     | WireWorld
            --symmetry D3        | they are C1, C2_1
            -o -                 | must be a file
            --threads 0          | from 1 to
            """)
    void wrongUsageIsExplained(String options, String message) {
        CommandResult result = CommandResult.of((Object[]) ("search " + options).split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void mergedPartsEqualTheWhole() throws IOException {
        Path merged = folder.resolve("merged.json");
        CommandResult.of(
                "merge", search("b.json", "--seed a --from 4 -n 6"), search("a.json", "--seed a -n 4"), "-o", merged);
        assertThat(merged).hasContent(Files.readString(search("whole.json", "--seed a -n 10")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed a --from 1 -n 3                 | their ranges overlap in soups 1 to 2
            --seed b --from 3 -n 1                 | it has the seed b, not a
            --seed a --from 3 -n 1 --symmetry C2_1 | it has the symmetry C2_1, not C1
            --seed a --from 3 -n 1 --rule B3/S2    | it has the rule B3/S2, not B3/S23
            """)
    void aMergeThatWouldMiscountNamesBothFiles(String options, String reason) {
        Path first = search("a.json", "--seed a -n 3");
        Path second = search("b.json", options);
        Path merged = folder.resolve("merged.json");
        assertThat(CommandResult.of("merge", first, second, "-o", merged))
                .isEqualTo(new CommandResult(
                        1, "", "life: cannot merge " + second + " with " + first + ": " + reason + "\n"));
        assertThat(merged).doesNotExist();
    }

    @Test
    void aMergeReplacesOnlyWhatItIncludes() throws IOException {
        Path first = search("a.json", "--seed a -n 2");
        Path second = search("b.json", "--seed a --from 2 -n 2");
        Path other = search("other.json", "--seed b -n 1");
        Path pattern = Files.writeString(folder.resolve("glider.rle"), CommandResult.GLIDER);
        Map<Path, String> reasons =
                Map.of(second, "with soups 2 to 3", other, "with the seed b, not a", pattern, "not a search result");
        for (Map.Entry<Path, String> kept : reasons.entrySet()) {
            String before = Files.readString(kept.getKey());
            CommandResult refused = CommandResult.of("merge", first, "-o", kept.getKey());
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains(kept.getValue());
            assertThat(kept.getKey()).hasContent(before);
        }

        Path empty = Files.createFile(folder.resolve("empty.json"));
        for (Path out : List.of(empty, empty, first)) {
            assertThat(CommandResult.of("merge", first, second, "-o", out).status())
                    .isZero();
            assertThat(ResultFile.read(out).soups()).isEqualTo(4);
        }
    }

    @Test
    void nothingElseWritesTheFileOfARunningSearch() throws IOException {
        Path part = search("part.json", "--seed a -n 1");
        Path out = folder.resolve("out.json");
        try (LockedResultFile running = new LockedResultFile(out)) {
            assertThat(CommandResult.of("search", "-n", 1, "-o", out).err()).contains("still running");
            assertThat(CommandResult.of("merge", part, "-o", out).err()).contains("still running");
            assertThatThrownBy(() -> ResultFile.write(ResultFile.read(part), out))
                    .hasMessageContaining("still running");
            assertThat(running.read()).isEmpty();
        }
        assertThat(folder.toFile().list()).containsExactly("part.json");
    }

    @Test
    void theLockFileOfAKilledSearchDoesNotStopItsResumption() throws IOException {
        search("out.json", "--seed a -n 1");
        Files.createFile(folder.resolve(".out.json.lock"));
        assertThat(ResultFile.read(search("out.json", "-n 2")).soups()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("out.json");
    }

    private Path search(String name, String options) {
        Path out = folder.resolve(name);
        Object[] arguments = ("search " + options + " -o OUT").split(" ");
        arguments[arguments.length - 1] = out.toString();
        assertThat(CommandResult.of(arguments).status()).isZero();
        return out;
    }
}
