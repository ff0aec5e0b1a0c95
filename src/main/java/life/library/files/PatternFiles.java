package life.library.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import life.format.PatternReader;
import life.format.Reading;
import life.io.GollyInstallation;

/** Reads pattern files, whether they are in a folder or in a zip archive, as in {@code guns.zip/p30.rle}. */
public final class PatternFiles {

    private static final Pattern ENDING = Pattern.compile("(?i)\\.(rle|mc|cells|lif|life|mcl)(\\.gz)?$");

    private PatternFiles() {}

    /**
     * Reads a file, an entry of a zip archive, or the only pattern in an archive.
     *
     * @throws SeveralPatternsException if the path is an archive of several patterns
     * @throws IOException with a message for the user that does not name the file
     */
    public static Reading read(Path path, PatternReader reader) throws IOException {
        Optional<Path> zip = ZipArchive.containing(path);
        if (zip.isEmpty()) {
            return reader.read(path);
        }
        try (ZipArchive archive = ZipArchive.open(zip.get())) {
            return archive.read(path.equals(zip.get()) ? onlyOne(archive.patterns()) : path, reader);
        }
    }

    /** Whether a path is a regular file, or leads into a zip archive. */
    public static boolean isFileOrEntry(Path path) {
        return Files.isRegularFile(path) || ZipArchive.containing(path).isPresent();
    }

    /** Whether Save must ask for another name, because the file is in a zip archive or is one of Golly's. */
    public static boolean isProtected(Path path) {
        return ZipArchive.containing(path).isPresent()
                || GollyInstallation.folder()
                        .filter(golly -> isInside(path, golly.resolve("Patterns")))
                        .isPresent();
    }

    /** Whether a file is in a folder, at any depth, even if either is named through a link. */
    static boolean isInside(Path file, Path folder) {
        return withoutLinks(file).startsWith(withoutLinks(folder));
    }

    /** A file's name without a pattern format's ending. */
    public static String titleOf(Path file) {
        return ENDING.matcher(String.valueOf(file.getFileName())).replaceFirst("");
    }

    public static boolean hasZipName(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    static boolean hasPatternName(Path file) {
        return ENDING.matcher(String.valueOf(file.getFileName())).find();
    }

    /** Whether the name starts with a dot, or is the folder of metadata that macOS puts into archives. */
    static boolean isHidden(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    private static Path onlyOne(List<Path> patterns) throws IOException {
        if (patterns.isEmpty()) {
            throw new IOException("the zip archive holds no pattern file");
        }
        if (patterns.size() > 1) {
            throw new SeveralPatternsException(patterns.size(), patterns.get(0));
        }
        return patterns.get(0);
    }

    private static Path withoutLinks(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath();
        }
    }
}
