package life.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import life.script.NeedsPython;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsPython
class ScriptSubcommandTest {

    @TempDir
    Path folder;

    @Test
    void printedTextAndMessagesGoToTheirOwnStreams() throws IOException {
        CommandResult result = CommandResult.of("script", script("print('été', g.getpop()); g.show('done')"), "Glider");

        assertThat(result).isEqualTo(new CommandResult(0, "été 5\n", "done\n"));
    }

    @Test
    void jsonEndsWithTheLineThatRunPrints() throws IOException {
        String expected = CommandResult.of("run", "Acorn", "-g", 50, "--json").out();

        CommandResult result = CommandResult.of("script", script("g.run(50); print('x', end='')"), "Acorn", "--json");

        assertThat(result.out())
                .startsWith("x\n{\"file\":")
                .endsWith(expected.substring(expected.indexOf(",\"rule\"")));
    }

    @Test
    void aQuestionReadsALineOrTakesItsDefault() throws IOException {
        Path script = script(
                "print(g.getstring('A?', 'a'), input(), g.query('B?', ''), g.getstring('C?', 'c'), g.query('D?', ''))");

        assertThat(CommandResult.given("one\ntwo\nn\n", "script", script).out()).isEqualTo("one two No c Yes\n");
    }

    @Test
    void theFinalBoardIsSavedEvenAfterAnExitWithAMessage() throws IOException {
        Path out = folder.resolve("out.rle");

        CommandResult result = CommandResult.of("script", script("g.setcell(0, 0, 1); g.exit('Odd.')"), "-o", out);

        assertThat(result).isEqualTo(new CommandResult(1, "", "Odd.\n"));
        assertThat(out).content().endsWith("\no!\n");
    }

    @Test
    void aFailureSavesNothing() throws IOException {
        Path pattern = Files.writeString(folder.resolve("glider.rle"), CommandResult.GLIDER);
        Path script = script("g.new(''); 1 / 0");

        CommandResult result = CommandResult.of("script", script, pattern, "-o", pattern);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).endsWith("life: " + script + ": line 2: ZeroDivisionError: division by zero\n");
        assertThat(pattern).hasContent(CommandResult.GLIDER);
    }

    private Path script(String line) throws IOException {
        return Files.writeString(folder.resolve("script.py"), "import golly as g\n" + line + "\n");
    }
}
