package life.library.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.io.FileFailures;

/** Lists the pattern files in folders and zip archives. They are recognised by their names, and none is read. */
public final class FolderScanner {

    /** The most files in one list. */
    public static final int MAX_FILES = 100_000;

    private static final Pattern NUMBER = Pattern.compile("\\d{1,12}");

    private FolderScanner() {}

    /**
     * What is directly in a folder or an archive: its folders and then its patterns, each by name, with p8 before p30.
     *
     * @throws IOException with a message for the user that does not name the folder
     */
    public static List<FolderItem> list(Path folder) throws IOException {
        Optional<Path> zip = ZipArchive.containing(folder);
        return sorted(zip.isPresent() ? childrenInArchive(folder, zip.get()) : children(folder));
    }

    /**
     * The pattern files at any depth, those nearest the top first, up to {@link #MAX_FILES}. Whatever cannot be read is
     * skipped. Links are followed, but no folder is visited twice.
     */
    public static List<Path> patternsUnder(Path top, CancellationToken token) {
        List<Path> found = new ArrayList<>();
        Set<Path> visited = new HashSet<>();
        Queue<Path> folders = new ArrayDeque<>(List.of(top));
        while (!folders.isEmpty() && found.size() < MAX_FILES) {
            token.throwIfCancelled();
            Path folder = folders.remove();
            try {
                Optional<Path> zip = ZipArchive.containing(folder);
                if (zip.isPresent()) {
                    found.addAll(patternsInArchive(folder, zip.get()));
                } else if (visited.add(folder.toRealPath())) {
                    list(folder).forEach(item -> (item.isFolder() ? folders : found).add(item.path()));
                }
            } catch (IOException unreadable) {
                // The search skips this folder. The user is told why it is unreadable on trying to open it.
            }
        }
        return found.stream().limit(MAX_FILES).toList();
    }

    private static List<FolderItem> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.flatMap(child -> itemOf(child).stream())
                    .limit(MAX_FILES)
                    .toList();
        } catch (NoSuchFileException missing) {
            throw new IOException("the folder is no longer there", missing);
        } catch (UncheckedIOException failure) {
            throw new IOException("the folder cannot be listed", failure);
        } catch (IOException failure) {
            throw Files.isRegularFile(folder)
                    ? new IOException("it is a file, not a folder", failure)
                    : FileFailures.ofReading(failure);
        }
    }

    /** Only a regular file counts as a pattern, because reading a pipe or a device may never end. */
    private static Optional<FolderItem> itemOf(Path path) {
        if (PatternFiles.isHidden(path)) {
            return Optional.empty();
        }
        if (PatternFiles.hasPatternName(path) && Files.isRegularFile(path)) {
            return Optional.of(new FolderItem(path, false));
        }
        boolean isFolder = Files.isDirectory(path) || (PatternFiles.hasZipName(path) && Files.isRegularFile(path));
        return isFolder ? Optional.of(new FolderItem(path, true)) : Optional.empty();
    }

    private static List<FolderItem> childrenInArchive(Path folder, Path zip) throws IOException {
        return patternsInArchive(folder, zip).stream()
                .map(folder::relativize)
                .map(below -> new FolderItem(folder.resolve(below.getName(0)), below.getNameCount() > 1))
                .distinct()
                .toList();
    }

    private static List<Path> patternsInArchive(Path folder, Path zip) throws IOException {
        try (ZipArchive archive = ZipArchive.open(zip)) {
            return archive.patterns().stream()
                    .filter(path -> path.startsWith(folder))
                    .toList();
        }
    }

    private static List<FolderItem> sorted(List<FolderItem> items) {
        return items.stream()
                .map(item -> Map.entry(item, sortKey(item)))
                .sorted(Comparator.comparing((Map.Entry<FolderItem, String> keyed) ->
                                !keyed.getKey().isFolder())
                        .thenComparing(Map.Entry.comparingByValue(String.CASE_INSENSITIVE_ORDER)))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The title with its numbers padded to 12 digits, so that they sort by value. */
    private static String sortKey(FolderItem item) {
        return NUMBER.matcher(item.title())
                .replaceAll(number -> "0".repeat(12 - number.group().length()) + number.group());
    }
}
