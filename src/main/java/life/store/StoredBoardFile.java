package life.store;

import java.io.IOException;
import java.nio.file.Path;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;

/**
 * A board that Life keeps for itself. Macrocell can hold any size and carries the text of a rule file, and gzip's checksum
 * detects a damaged file.
 */
final class StoredBoardFile {

    private StoredBoardFile() {}

    static void write(Pattern pattern, Path file) throws IOException {
        PatternWriter.write(pattern, file);
    }

    static Pattern read(Path file) throws IOException {
        return new PatternReader().withAllAutomata().read(file).pattern();
    }
}
