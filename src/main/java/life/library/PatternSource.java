package life.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import life.core.Moment;
import life.core.error.RefusalException;
import life.format.Apgcode;
import life.format.Description;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import life.library.files.PatternFiles;

/** Reads the pattern that a command-line argument names. */
public final class PatternSource {

    private PatternSource() {}

    /**
     * Reads standard input for {@code -}. Anything else is tried as a file, which may be in a zip archive, as a soup
     * such as {@code soup:C1:abc0}, as a name in the library, and as an apgcode.
     *
     * @throws IOException with a message for the user that leaves out the argument, for the caller to put in front
     */
    public static Reading read(String argument, PatternReader reader, InputStream standardInput) throws IOException {
        if (argument.equals("-")) {
            return reader.read(standardInput);
        }
        if (PatternNames.looksLikeSoup(argument)
                && pathOf(argument).filter(Files::exists).isEmpty()) {
            return reader.parse(PatternWriter.toText(soup(argument), Format.RLE));
        }
        Optional<Path> file = fileOf(argument);
        if (file.isPresent()) {
            return PatternFiles.read(file.get(), reader);
        }
        Optional<LibraryEntry> entry = Library.find(argument);
        if (entry.isPresent()) {
            return reader.parse(PatternWriter.toText(entry.get().pattern(), Format.RLE));
        }
        if (Apgcode.looksLike(argument)) {
            return reader.parse(argument);
        }
        throw new IOException(
                pathOf(argument).filter(Files::isDirectory).isPresent()
                        ? "it is a folder, not a file"
                        : missing(argument));
    }

    /**
     * The file that an argument names, or empty if it should be looked up as a pattern's name. A path with a folder,
     * such as {@code ./glider}, names a file even if that is missing. A bare name, or an apgcode with a slash before its
     * rule, names a file only if one exists. So a folder called Glider does not hide the library's glider.
     */
    public static Optional<Path> fileOf(String argument) {
        return pathOf(argument)
                .filter(path -> (path.getParent() != null && !Apgcode.looksLike(argument))
                        || (Files.exists(path) && !Files.isDirectory(path)));
    }

    private static Pattern soup(String name) throws IOException {
        try {
            return new Pattern(new Moment(PatternNames.soup(name), 0), new Description(name, "", List.of()));
        } catch (RefusalException mistake) {
            throw new IOException(mistake.getMessage(), mistake);
        }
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
