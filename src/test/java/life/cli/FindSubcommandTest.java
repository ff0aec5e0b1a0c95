package life.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindSubcommandTest {
    @TempDir
    Path folder;

    @Test
    void itPrintsThePatternOrThatThereIsNone() {
        assertThat(find("still-life --box 3,1,2,2 --json"))
                .isEqualTo(CommandResult.printing(
                        "{\"found\":true,\"rle\":\"#CXRLE Pos=3,1\\nx = 2, y = 2, rule = B3/S23\\n2o$2o!\\n\"}\n"));
        assertThat(find("still-life --box 2,2 --rule B36/S23").out())
                .isEqualTo("Found: still life in 2 × 2 cells.\nx = 2, y = 2, rule = B36/S23\n2o$2o!\n");
        assertThat(find("still-life --box 2,2 -o -").out()).startsWith("x = 2");
        assertThat(find("spaceship --period 4 --dx 1 --dy -1 --box 3,3"))
                .isEqualTo(CommandResult.printing("There is no c/4 diagonal spaceship of period 4 in 3 × 3 cells.\n"));
        assertThat(find("eater - --box 4,4,3,3 --within 12 --json").out()).startsWith("{\"found\":false,");
    }

    @Test
    void runningOutOfTimeIsNotAProof() {
        assertThat(find("oscillator --period 19 --box 30,30 --time-limit 1 --json")
                        .out())
                .startsWith("{\"found\":null,")
                .contains("Time ran out");
    }

    @Test
    void aSavedParentRunsToItsTarget() {
        Path parent = folder.resolve("parent.rle");

        assertThat(CommandResult.of("find", "parent", "-", "-g", "2", "-o", parent)
                        .out())
                .startsWith("Found: parent 2 generations back");
        assertThat(CommandResult.of("run", parent, "-g", "2", "-o", "-").out())
                .contains("Pos=0,0")
                .endsWith("bo$2bo$3o!\n");
        assertThat(CommandResult.of("find", "parent", parent, "-o", parent).err())
                .contains("choose another name");
    }

    @Test
    void dimacsWritesTheProblemAndDoesNotSearch() {
        Path formula = folder.resolve("problem.cnf");

        assertThat(CommandResult.of("find", "oscillator", "--period", 19, "--box", "6,6", "--dimacs", formula))
                .isEqualTo(CommandResult.printing(""));
        assertThat(formula).content().startsWith("p cnf ").endsWith(" 0\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            gun                                                | 2 | is not parent
            parent                                             | 2 | needs a FILE
            parent - --box 3,3                                 | 2 | does not take --box
            oscillator --box 3,3                               | 2 | needs --period
            oscillator --period 2 --box 0,3                    | 2 | W,H or X,Y,W,H
            spaceship --period 4 --box 3,3                     | 2 | --dx or a --dy
            still-life --box 3,3 --symmetry round              | 2 | left-right
            still-life --box 3,4 --symmetry diagonal           | 1 | square box
            still-life --box 1000,1000                         | 1 | too large
            parent - --rule 345/2/4                            | 1 | two-state rules
            parent missing.rle                                 | 1 | missing.rle
            collision - --gliders 4                            | 1 | 2 or 3
            """)
    void badInputIsRefusedWithTheReason(String arguments, int status, String reason) {
        CommandResult result = find(arguments);

        assertThat(result.err()).contains(reason).doesNotContain("internal");
        assertThat(result.status()).isEqualTo(status);
    }

    private static CommandResult find(String arguments) {
        return CommandResult.of((Object[]) ("find " + arguments).split(" "));
    }
}
