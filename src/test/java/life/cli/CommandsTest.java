package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import life.cli.StandardStream.Destination;
import life.core.error.RefusalException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CommandsTest {

    @Test
    void withNoCommandItOpensTheWindow() {
        List<List<String>> opened = new ArrayList<>();
        GuiLauncher window = file -> opened.add(List.of(file));
        assertThat(CommandResult.with(window)).isEqualTo(CommandResult.printing(""));
        assertThat(CommandResult.with(window, "@gun.rle")).isEqualTo(CommandResult.printing(""));
        assertThat(opened).containsExactly(List.of(), List.of("@gun.rle"));
    }

    @Test
    void aWindowThatCannotOpenPointsToTheCommands() {
        CommandResult result = CommandResult.with(file -> {
            throw new RefusalException("there is no display");
        });
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).hasLineCount(1).contains("there is no display", "life --help");
    }

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertThat(CommandResult.of("--help").out())
                .contains("life [FILE]", "  run ", "  identify ", "  census ", "  render ");
        assertThat(CommandResult.of("run", "--help").out())
                .startsWith("Usage: life run")
                .contains("--every");
        assertThat(CommandResult.of("--version").out()).startsWith("Life ").hasLineCount(1);
    }

    @Test
    void aMistypedCommandIsWrongUsage() {
        CommandResult result = CommandResult.of("rnu", "glider.rle");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("'rnu' is not a command");
    }

    @Test
    void noFailureShowsAStackTrace() {
        CommandResult fault = CommandResult.with(file -> {
            throw new IllegalStateException("broken");
        });
        assertThat(fault.status()).isEqualTo(1);
        assertThat(fault.err()).hasLineCount(1).contains("internal error", "broken");
        CommandResult full = CommandResult.with(file -> {
            throw new OutOfMemoryError();
        });
        assertThat(full.err()).hasLineCount(1).contains("out of memory", "JAVA_TOOL_OPTIONS=-Xmx");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void lostOutputEndsAnEndlessRun() {
        assertThat(endlessRunInto(Destination.PIPE, "Relais brisé")).isEqualTo(new CommandResult(1, "", ""));
        assertThat(endlessRunInto(Destination.FILE, "No space left on device"))
                .isEqualTo(
                        new CommandResult(1, "", "life: cannot write to standard output: No space left on device\n"));
    }

    private static CommandResult endlessRunInto(Destination destination, String failure) {
        OutputStream lost = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(failure);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(CommandResult.GLIDER.getBytes(UTF_8)),
                new StandardStream(lost, destination, UTF_8),
                CommandResult.piped(err));
        int status = Commands.execute(terminal, file -> {}, "run", "-", "-g", "1e18", "--every", "1");
        return new CommandResult(status, "", err.toString(UTF_8));
    }
}
