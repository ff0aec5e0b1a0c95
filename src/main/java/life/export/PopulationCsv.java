package life.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import life.analysis.simulation.Simulator;
import life.core.Moment;
import life.core.error.RefusalException;
import life.io.AtomicFile;
import life.text.Counts;
import org.apache.commons.io.function.Uncheck;

/**
 * The number of living cells in every generation of a game, as a CSV table. The game keeps only samples, so its runs
 * are replayed. The generation of an edit has the population after the edit.
 *
 * @param runStarts the board that was opened and each edited board, in order of generation
 * @param last the last generation of the last run
 */
public record PopulationCsv(List<Moment> runStarts, long last) {

    /** So many rows make a file of over a gigabyte. */
    private static final long MAX_ROWS = 100_000_000;

    /** Refuses a history of more than 100,000,000 generations. */
    public PopulationCsv {
        long rows = last - runStarts.get(0).generation() + 1;
        if (rows > MAX_ROWS) {
            throw new RefusalException("the table would have a row for each of " + Counts.grouped(rows)
                    + " generations, and the limit is " + Counts.grouped(MAX_ROWS));
        }
    }

    /**
     * Writes the rows as they are computed. A failure or a cancellation leaves an old file unchanged.
     *
     * @param progress is told the fraction of the rows that has been written
     */
    public void write(Path file, Simulator simulator, DoubleConsumer progress) throws IOException {
        AtomicFile.write(file, out -> {
            out.write("generation,population\n".getBytes(UTF_8));
            long first = runStarts.get(0).generation();
            try {
                replay(simulator, (generation, population) -> {
                    Uncheck.run(() -> out.write((generation + "," + population + "\n").getBytes(UTF_8)));
                    progress.accept((double) (generation - first + 1) / (double) (last - first + 1));
                    return true;
                });
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
    }

    private void replay(Simulator simulator, Simulator.Sampler rows) {
        for (int run = 0; run < runStarts.size(); run++) {
            Moment start = runStarts.get(run);
            long end = run + 1 < runStarts.size() ? runStarts.get(run + 1).generation() - 1 : last;
            rows.accept(start.generation(), start.board().living().population());
            simulator.sample(start, end - start.generation(), 1, rows);
        }
    }
}
