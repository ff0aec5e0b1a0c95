package life.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import life.core.error.RefusalException;
import life.text.Failures;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorLogTest {

    private Path log;

    @BeforeEach
    void chooseLog(@TempDir Path folder) {
        log = folder.resolve("state/errors.log");
        System.setProperty(ErrorLog.PROPERTY, log.toString());
    }

    @AfterEach
    void forgetLog() {
        System.clearProperty(ErrorLog.PROPERTY);
    }

    @Test
    void onlyAnInternalErrorIsLoggedAndItsMessageNamesTheLog() {
        Failures.describe(new RefusalException("too large"));
        Failures.describe(new CancellationException());
        assertThat(log).doesNotExist();
        assertThat(Failures.describe(new CompletionException(new IllegalStateException("a bug"))))
                .isEqualTo("internal error: java.lang.IllegalStateException: a bug; the details are in " + log);
        assertThat(log).content().contains("a bug", "at life.io.ErrorLogTest");
    }

    @Test
    void theLogKeepsTheLatestErrorsWithinItsLimit() throws IOException {
        for (int error = 0; error < 30; error++) {
            ErrorLog.add("Error " + error + ".", new IllegalStateException("x".repeat(100_000)));
            assertThat(Files.size(log)).isLessThanOrEqualTo(ErrorLog.MAX_BYTES);
        }
        assertThat(log).content().contains("Error 29.").doesNotContain("Error 0.");
    }
}
