package life.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemoryTest {

    @Test
    void theMessageGivesTheHeapLimitAndSuggestsALargerOne() {
        assertThat(Memory.exhausted(256L << 20)).contains("256 MB", "JAVA_TOOL_OPTIONS=-Xmx8g");
        assertThat(Memory.exhausted(12L << 30)).contains("12,288 MB", "-Xmx26g");
    }
}
