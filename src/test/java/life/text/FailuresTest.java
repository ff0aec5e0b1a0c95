package life.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;
import life.core.Board;
import life.core.Edges;
import life.core.rule.Rule;
import org.junit.jupiter.api.Test;

class FailuresTest {

    @Test
    void aRefusalIsShownInItsOwnWords() {
        assertThat(Failures.describe(catchThrowable(() -> Rule.parse("B9/S")))).startsWith("a cell has only 8");
        assertThat(Failures.describe(catchThrowable(() -> Edges.parse(":Q1")))).startsWith("a grid is a letter");
        assertThat(Failures.describe(catchThrowable(() -> Board.fromPicture("O").translated(1L << 62, 0))))
                .startsWith("a cell lies past the coordinate limit");
    }

    @Test
    void wrappersAreRemoved() {
        Throwable wrapped = new CompletionException(new UncheckedIOException(new IOException("the disk is full")));
        assertThat(Failures.describe(wrapped)).isEqualTo("the disk is full");
    }

    @Test
    void aBugIsNotShownAsTheUsersMistake() {
        assertThat(Failures.describe(new IllegalArgumentException("bad index")))
                .isEqualTo("internal error: java.lang.IllegalArgumentException: bad index");
        assertThat(Failures.describe(new ArithmeticException("/ by zero"))).startsWith("internal error");
    }

    @Test
    void runningOutOfMemoryGivesTheHeapLimitAndSuggestsALargerOne() {
        assertThat(Failures.outOfMemory(256L << 20)).contains("256 MB", "JAVA_TOOL_OPTIONS=-Xmx8g");
        assertThat(Failures.outOfMemory(12L << 30)).contains("12,288 MB", "-Xmx26g");
    }
}
