package life.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import life.format.Apgcode;
import life.format.Format;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;

/** Finds the pattern that an argument on the command line stands for. */
public final class PatternSource {

    private PatternSource() {}

    /**
     * Reads standard input for {@code -}. Anything else is tried as a file, as a name in the library, and as an apgcode.
     *
     * @throws IOException with a message for the user that leaves out the argument, for the caller to put in front
     */
    public static Reading read(String argument, PatternReader reader) throws IOException {
        return read(argument, reader, System.in);
    }

    static Reading read(String argument, PatternReader reader, InputStream standardInput) throws IOException {
        if (argument.equals("-")) {
            return reader.read(standardInput);
        }
        Optional<Path> path = pathOf(argument);
        if (path.isPresent() && meansAFile(path.get())) {
            return reader.read(path.get());
        }
        Optional<Entry> entry = Library.find(argument);
        if (entry.isPresent()) {
            return reader.parse(PatternWriter.toText(entry.get().pattern(), Format.RLE));
        }
        if (Apgcode.looksLike(argument)) {
            return reader.parse(argument);
        }
        throw new IOException(
                path.filter(Files::isDirectory).isPresent() ? "it is a folder, not a file" : missing(argument));
    }

    /** A path such as {@code ./glider} is meant as a file even if there is none. A folder hides no library name. */
    private static boolean meansAFile(Path path) {
        return path.getParent() != null || (Files.exists(path) && !Files.isDirectory(path));
    }

    private static Optional<Path> pathOf(String argument) {
        try {
            return Optional.of(argument).filter(text -> !text.isEmpty()).map(Path::of);
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    private static String missing(String argument) {
        return "there is no such file"
                + Library.nearest(argument.replaceFirst("\\..*", ""))
                        .map(entry -> "; did you mean \"" + entry.name() + "\" from the library?")
                        .orElse("");
    }
}
