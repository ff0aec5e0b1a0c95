package life.format.rule;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import life.core.rule.RuleFile;
import life.io.FileFailures;
import life.io.Folders;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedReader;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * Somewhere that holds rule files.
 *
 * @param title names the place for the user
 * @param reader gives the text of the file with a name, if it is here
 */
record RulePlace(String title, Supplier<List<String>> fileNames, IOFunction<String, Optional<String>> reader) {
    private static final List<String> BUNDLED_FILES = List.of("Langtons-Ant.rule", "WireWorld.rule");

    /** The rule files that come with Life. */
    static RulePlace bundled() {
        return new RulePlace(
                "Life's own rules",
                () -> BUNDLED_FILES,
                name -> BUNDLED_FILES.contains(name)
                        ? Optional.of(read(() -> RulePlace.class.getResourceAsStream(name)))
                        : Optional.empty());
    }

    /** One rule that has been read already. */
    static RulePlace holding(RuleFile rule) {
        String fileName = rule + ".rule";
        return new RulePlace(
                "the first pattern",
                () -> List.of(fileName),
                name -> Optional.of(rule.text()).filter(text -> name.equals(fileName)));
    }

    /** A folder, which need not exist. */
    static RulePlace folder(Path folder) {
        return new RulePlace(folder.toString(), () -> fileNamesIn(folder), name -> {
            Optional<Path> file = fileIn(folder, name).filter(Files::isRegularFile);
            return file.isPresent() ? Optional.of(read(file.get())) : Optional.empty();
        });
    }

    /** Every folder of a zip archive. Those that hold the pattern come first, from the nearest up. */
    static RulePlace archive(ZipFile zip, ZipEntry pattern) {
        Comparator<ZipEntry> nearness = Comparator.comparingInt(entry -> {
            String folder = entry.getName()
                    .substring(0, entry.getName().length() - fileName(entry).length());
            return pattern.getName().startsWith(folder) ? folder.length() : -1;
        });
        return new RulePlace(
                zip.getName(), () -> zip.stream().map(RulePlace::fileName).toList(), name -> {
                    Optional<? extends ZipEntry> entry = zip.stream()
                            .filter(file -> fileName(file).equals(name))
                            .max(nearness);
                    return entry.isPresent()
                            ? Optional.of(read(() -> zip.getInputStream(entry.get())))
                            : Optional.empty();
                });
    }

    /** Where a file of this name belongs, unless the system allows no such file. */
    static Optional<Path> fileIn(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name));
        } catch (InvalidPathException notAFileName) {
            return Optional.empty();
        }
    }

    static String read(Path file) throws IOException {
        return read(() -> Files.newInputStream(file));
    }

    /** Like a pattern, a rule file is in the encoding of its byte-order mark, or else in UTF-8. */
    private static String read(IOSupplier<InputStream> source) throws IOException {
        try (InputStream in = source.get()) {
            XmlStreamReader text = XmlStreamReader.builder().setInputStream(in).get();
            return IOUtils.toString(new BoundedReader(text, RuleFiles.MAX_LENGTH + 1));
        } catch (IOException failure) {
            throw FileFailures.ofReading(failure);
        }
    }

    private static List<String> fileNamesIn(Path folder) {
        return Folders.list(folder, "*").stream()
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
    }

    /** Some Windows programs write backslashes. */
    private static String fileName(ZipEntry entry) {
        String path = entry.getName();
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
