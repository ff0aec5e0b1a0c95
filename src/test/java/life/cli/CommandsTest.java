package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CommandsTest {

    @Test
    void withNoCommandItOpensTheWindow() {
        List<List<String>> opened = new ArrayList<>();
        Window window = file -> opened.add(List.of(file));
        assertThat(Outcome.with(window)).isEqualTo(Outcome.printing(""));
        assertThat(Outcome.with(window, "@gun.rle")).isEqualTo(Outcome.printing(""));
        assertThat(opened).containsExactly(List.of(), List.of("@gun.rle"));
    }

    @Test
    void aWindowThatCannotOpenPointsToTheCommands() {
        Outcome outcome = Outcome.with(file -> {
            throw new UnsupportedOperationException("there is no display");
        });
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1).contains("there is no display", "life --help");
    }

    @Test
    void helpAndVersionAreResults() {
        assertThat(Outcome.of("--help").out())
                .contains("life [FILE]", "  run ", "  identify ", "  census ", "  render ");
        assertThat(Outcome.of("run", "--help").out())
                .startsWith("Usage: life run")
                .contains("--every");
        assertThat(Outcome.of("--version").out()).startsWith("Life ").hasLineCount(1);
    }

    @Test
    void aMistypedCommandIsWrongUsage() {
        Outcome outcome = Outcome.of("rnu", "glider.rle");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("'rnu' is not a command");
    }

    @Test
    void noFailureShowsAStackTrace() {
        Outcome fault = Outcome.with(file -> {
            throw new IllegalStateException("broken");
        });
        assertThat(fault.status()).isEqualTo(1);
        assertThat(fault.err()).hasLineCount(1).contains("internal error", "broken");
        Outcome full = Outcome.with(file -> {
            throw new OutOfMemoryError();
        });
        assertThat(full.err()).hasLineCount(1).contains("out of memory", "JAVA_TOOL_OPTIONS=-Xmx");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void lostOutputEndsAnEndlessRun() {
        assertThat(endlessRunInto("Broken pipe")).isEqualTo(new Outcome(1, "", ""));
        assertThat(endlessRunInto("No space left on device"))
                .isEqualTo(new Outcome(1, "", "life: cannot write to standard output: No space left on device\n"));
    }

    private static Outcome endlessRunInto(String failure) {
        OutputStream lost = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(failure);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(Outcome.GLIDER.getBytes(UTF_8)), lost, err, () -> false);
        int status = Commands.execute(terminal, file -> {}, "run", "-", "-g", "1e18", "--every", "1");
        return new Outcome(status, "", err.toString(UTF_8));
    }
}
