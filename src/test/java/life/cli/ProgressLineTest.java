package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressLineTest {

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Duration now = Duration.ZERO;

    @Test
    void aLongRunShowsALineAndErasesIt() {
        try (ProgressLine progress = progress(true)) {
            RunWatcher watcher = new RunWatcher(progress, 9000);
            now = Duration.ofMillis(500);
            watcher.reached(10);
            assertThat(err.size()).isZero();
            now = Duration.ofSeconds(2);
            watcher.reached(1200);
        }
        String line = "generation 1,200 of 9,000, 2 s";
        assertThat(err.toString(UTF_8)).isEqualTo(line + "\r" + " ".repeat(line.length()) + "\r");
    }

    @Test
    void aPipeGetsResultsAsTheyComeAndNoProgress() {
        try (ProgressLine progress = progress(false)) {
            progress.println("1,5");
            now = Duration.ofSeconds(2);
            progress.tick(() -> "searching");
            assertThat(out.toString(UTF_8)).isEqualTo("1,5\n");
        }
        assertThat(err.size()).isZero();
    }

    private ProgressLine progress(boolean interactive) {
        StandardStream errors = interactive
                ? new StandardStream(err, StandardStream.Destination.CONSOLE, UTF_8)
                : CommandResult.piped(err);
        return new ProgressLine(
                new Terminal(InputStream.nullInputStream(), CommandResult.piped(out), errors), () -> now.toNanos());
    }
}
