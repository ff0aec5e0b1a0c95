package life.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import life.concurrent.CancellationToken;
import life.library.files.FolderScanner;
import life.library.files.PatternFiles;

/** The names of the pattern files under some folders, prepared so that each search needs no disk. */
public final class FileIndex {

    /** The keys are those of {@link NameMatcher}, of the file's name and of its path below the indexed folder. */
    private record IndexedFile(Path path, String nameKey, String pathKey) {}

    private final List<IndexedFile> files;

    private FileIndex(List<IndexedFile> files) {
        this.files = files;
    }

    /** Scans the folders, which may overlap. */
    public static FileIndex of(List<Path> folders, CancellationToken token) {
        Map<Path, IndexedFile> files = new LinkedHashMap<>();
        for (Path folder : folders) {
            FolderScanner.patternsUnder(folder, token).forEach(file -> files.putIfAbsent(file, indexed(folder, file)));
        }
        return new FileIndex(List.copyOf(files.values()));
    }

    /** The files that have all the words in their path, those with the words in their own name first. */
    public List<Path> search(String words) {
        List<String> keys = NameMatcher.keysOfWords(words);
        List<Path> byName = new ArrayList<>();
        List<Path> byFolder = new ArrayList<>();
        for (IndexedFile file : files) {
            if (containsAll(file.pathKey(), keys)) {
                (containsAll(file.nameKey(), keys) ? byName : byFolder).add(file.path());
            }
        }
        byName.addAll(byFolder);
        return byName;
    }

    /** A loop, because the window searches every file on each keystroke. */
    private static boolean containsAll(String text, List<String> keys) {
        for (String key : keys) {
            if (!text.contains(key)) {
                return false;
            }
        }
        return true;
    }

    private static IndexedFile indexed(Path folder, Path file) {
        String name = NameMatcher.key(PatternFiles.titleOf(file));
        return new IndexedFile(
                file, name, NameMatcher.key(folder.relativize(file).toString()));
    }
}
