package life.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import life.core.error.RefusalException;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.library.PatternSource;
import life.text.Failures;
import org.apache.commons.io.function.IOConsumer;

/** The file given with {@code -o}. Its errors name it, because the error line itself starts with the input's name. */
record OutputFile(Path path) {

    /** Checks that the folder exists, so that a typing mistake is found before a long run. */
    void requireFolder() {
        if (!Files.isDirectory(path.toAbsolutePath().resolveSibling("."))) {
            throw refusal("its folder does not exist");
        }
    }

    /** Whether a FILE argument reads this file: by any spelling of its path, through a link, or as redirected input. */
    boolean isSourceOf(String argument) throws IOException {
        Optional<Path> source =
                argument.equals("-") ? Optional.of(Path.of("/dev/stdin")) : PatternSource.fileOf(argument);
        return source.filter(Files::exists).isPresent() && Files.exists(path) && Files.isSameFile(path, source.get());
    }

    void write(IOConsumer<Path> action) throws IOException {
        try {
            action.accept(path);
        } catch (IOException | RefusalException e) {
            throw refusal(Failures.describe(e));
        }
    }

    /** Saves a pattern in the format that the name ends with, and warns of what that format cannot hold. */
    void save(Pattern pattern, Terminal terminal) throws IOException {
        write(file -> PatternWriter.write(pattern, file));
        Format.of(path).orElseThrow().losses(pattern).forEach(loss -> terminal.warn(path + ": " + loss));
    }

    RefusalException refusal(String reason) {
        return new RefusalException("cannot write " + path + ": " + reason);
    }
}
