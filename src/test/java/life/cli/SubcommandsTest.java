package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import life.cli.Terminal.Destination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SubcommandsTest {

    @Test
    void withNoCommandItOpensTheWindow() {
        List<List<String>> opened = new ArrayList<>();
        Consumer<String[]> window = file -> opened.add(List.of(file));
        assertThat(CommandResult.with(window)).isEqualTo(CommandResult.printing(""));
        assertThat(CommandResult.with(window, "@gun.rle")).isEqualTo(CommandResult.printing(""));
        assertThat(opened).containsExactly(List.of(), List.of("@gun.rle"));
    }

    @Test
    void aWindowThatCannotOpenSaysWhatItNeedsAndPointsToTheSubcommands() {
        for (RuntimeException failure : List.of(
                new UnsupportedOperationException("Unable to open DISPLAY"),
                new RuntimeException(new UnsatisfiedLinkError("no glassgtk3 in java.library.path")))) {
            CommandResult result = CommandResult.with(file -> {
                throw failure;
            });

            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).hasLineCount(1).contains("needs a display", "libgtk-3-0", "life --help");
        }
    }

    @Test
    void aConsoleGetsItsOwnEncoding() {
        Charset cp437 = Charset.forName("IBM437");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal console = new Terminal(InputStream.nullInputStream(), out, System.err, Destination.CONSOLE, cp437);

        Subcommands.execute(console, file -> {}, "run", "Glidér");

        assertThat(out.toString(cp437)).startsWith("Glidér: generation 0, population 5, 3 x 3 at");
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
        Terminal terminal = CommandResult.terminal(CommandResult.GLIDER, lost, err, destination);
        int status = Subcommands.execute(terminal, file -> {}, "run", "-", "-g", "1e18", "--every", "1");
        return new CommandResult(status, "", err.toString(UTF_8));
    }
}
