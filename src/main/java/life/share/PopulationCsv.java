package life.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import life.io.AtomicFile;
import life.io.FileFailures;

/** A population history as a table for a spreadsheet. */
public final class PopulationCsv {

    private PopulationCsv() {}

    /** Writes a header and a line for each generation. A failure or an interrupt leaves an old file whole. */
    public static void write(SortedMap<Long, BigInteger> populations, Path file) throws IOException {
        AtomicFile.write(file, out -> {
            out.write("generation,population\n".getBytes(UTF_8));
            for (Map.Entry<Long, BigInteger> row : populations.entrySet()) {
                FileFailures.stopIfCancelled();
                out.write((row.getKey() + "," + row.getValue() + "\n").getBytes(UTF_8));
            }
        });
    }
}
