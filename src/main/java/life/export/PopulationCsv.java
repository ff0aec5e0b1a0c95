package life.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import life.concurrent.CancellationToken;
import life.io.AtomicFile;

/** Writes a population history as CSV. */
public final class PopulationCsv {

    private PopulationCsv() {}

    /** Writes a header and a line for each generation. A failure or a cancellation leaves an old file unchanged. */
    public static void write(SortedMap<Long, BigInteger> populations, Path file, CancellationToken token)
            throws IOException {
        AtomicFile.write(file, out -> {
            out.write("generation,population\n".getBytes(UTF_8));
            for (Map.Entry<Long, BigInteger> row : populations.entrySet()) {
                token.throwIfCancelled();
                out.write((row.getKey() + "," + row.getValue() + "\n").getBytes(UTF_8));
            }
        });
    }
}
