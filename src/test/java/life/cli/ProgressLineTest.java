package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import life.cli.Terminal.Destination;
import life.engine.Watcher;
import org.junit.jupiter.api.Test;

class ProgressLineTest {

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Duration now = Duration.ZERO;

    @Test
    void aLongRunShowsALineAndErasesIt() {
        try (ProgressLine progress = progress(Destination.CONSOLE)) {
            Watcher watcher = progress.watcher(0, generation -> "generation " + generation);
            now = Duration.ofMillis(500);
            assertThat(watcher.isCancelled()).isFalse();
            assertThat(out.size()).isZero();
            now = Duration.ofSeconds(2);
            watcher.reached(1200);
            assertThat(watcher.isCancelled()).isFalse();
        }
        String line = "generation 1200, 2 s";
        assertThat(out.toString(UTF_8)).isEqualTo(line + "\r" + " ".repeat(line.length()) + "\r");
    }

    @Test
    void aPipeGetsResultsAsTheyComeAndNoProgress() {
        try (ProgressLine progress = progress(Destination.PIPE)) {
            progress.println("1,5");
            now = Duration.ofSeconds(2);
            progress.tick(() -> "searching");
            assertThat(out.toString(UTF_8)).isEqualTo("1,5\n");
        }
        assertThat(err.size()).isZero();
    }

    private ProgressLine progress(Destination destination) {
        return new ProgressLine(CommandResult.terminal("", out, err, destination), () -> now.toNanos());
    }
}
