package life.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import life.concurrent.CancellationToken;
import life.library.files.FolderScanner;
import life.library.files.PatternFiles;

/** The names of the pattern files under some folders, kept in memory so that a search does not read the disk. */
public final class FileIndex {

    /** A file, with the {@linkplain NameMatcher#key keys} of its name and of its path below the indexed folder. */
    private record IndexedFile(Path path, String nameKey, String pathKey) {}

    private final Map<Path, IndexedFile> files = new LinkedHashMap<>();

    /** Scans the folders, which may overlap. */
    public FileIndex(List<Path> folders, CancellationToken token) {
        for (Path folder : folders) {
            for (Path file : FolderScanner.patternsUnder(folder, token)) {
                String pathKey = NameMatcher.key(folder.relativize(file).toString());
                files.putIfAbsent(file, new IndexedFile(file, NameMatcher.key(PatternFiles.titleOf(file)), pathKey));
            }
        }
    }

    /** The files that have all the words in their path, those with the words in their own name first. */
    public List<Path> search(String words) {
        List<String> keys = NameMatcher.keysOfWords(words);
        List<Path> byName = new ArrayList<>();
        List<Path> byFolder = new ArrayList<>();
        for (IndexedFile file : files.values()) {
            if (containsAll(file.pathKey(), keys)) {
                (containsAll(file.nameKey(), keys) ? byName : byFolder).add(file.path());
            }
        }
        byName.addAll(byFolder);
        return byName;
    }

    /** A loop is faster than a stream here, and the window searches every file on each keystroke. */
    private static boolean containsAll(String text, List<String> keys) {
        for (String key : keys) {
            if (!text.contains(key)) {
                return false;
            }
        }
        return true;
    }
}
