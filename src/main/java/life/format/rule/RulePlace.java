package life.format.rule;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import life.io.FileFailures;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;
import org.apache.commons.io.input.XmlStreamReader;

/** Somewhere that holds rule files. {@code toString()} names it for the user. */
sealed interface RulePlace {

    String EXTENSION = ".rule";

    /** The text of the rule file with this name, which has no extension, if it is here. */
    Optional<String> text(String name) throws IOException;

    List<String> names();

    static String read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }

    /** Like a pattern, a rule file is in the encoding of its byte-order mark, or else in UTF-8. */
    private static String read(InputStream in) throws IOException {
        XmlStreamReader text = XmlStreamReader.builder()
                .setInputStream(in)
                .setCharset(StandardCharsets.UTF_8)
                .get();
        return IOUtils.toString(new BoundedReader(text, RuleFileParser.MAX_LENGTH + 1));
    }

    /** A folder, which need not exist, on a disk or in a zip archive. */
    record Folder(Path path) implements RulePlace {

        @Override
        public Optional<String> text(String name) throws IOException {
            Optional<Path> file = fileOf(name).filter(Files::isRegularFile);
            return file.isPresent() ? Optional.of(read(file.get())) : Optional.empty();
        }

        /** Where a rule of this name belongs, unless the system allows no such file. */
        Optional<Path> fileOf(String name) {
            try {
                return Optional.of(path.resolve(name + EXTENSION));
            } catch (InvalidPathException notAFileName) {
                return Optional.empty();
            }
        }

        @Override
        public List<String> names() {
            try (Stream<Path> files = Files.list(path)) {
                return files.map(file -> String.valueOf(file.getFileName()))
                        .filter(name -> name.endsWith(EXTENSION) && !name.startsWith("."))
                        .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                        .toList();
            } catch (IOException | UncheckedIOException missingOrUnreadable) {
                return List.of();
            }
        }

        boolean isInZip() {
            return path.getFileSystem().provider().getScheme().equals("jar");
        }

        @Override
        public String toString() {
            return isInZip() ? path + " in " + path.getFileSystem() : path.toString();
        }
    }

    /** The rule files that come with Life. */
    record Bundled() implements RulePlace {

        @Override
        public Optional<String> text(String name) throws IOException {
            if (!names().contains(name)) {
                return Optional.empty();
            }
            try (InputStream in = Objects.requireNonNull(RulePlace.class.getResourceAsStream(name + EXTENSION))) {
                return Optional.of(read(in));
            }
        }

        @Override
        public List<String> names() {
            return List.of("Langtons-Ant", "WireWorld");
        }

        @Override
        public String toString() {
            return "Life's own rules";
        }
    }
}
