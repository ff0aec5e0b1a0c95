package life.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import life.concurrent.CancellationToken;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PopulationCsvTest {

    @Test
    void writesExactNumbersInOrderUnderAHeader(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("history.csv");
        PopulationCsv.write(
                new TreeMap<>(Map.of(1000L, BigInteger.TEN.pow(20), 0L, BigInteger.TWO)),
                file,
                CancellationToken.never());
        assertThat(Files.readString(file)).isEqualTo("generation,population\n0,2\n1000,100000000000000000000\n");
    }
}
