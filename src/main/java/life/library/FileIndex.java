package life.library;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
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

    public static FileIndex of(List<Path> folders, CancellationToken token) {
        return new FileIndex(folders.stream()
                .flatMap(folder ->
                        FolderScanner.patternsUnder(folder, token).stream().map(file -> indexed(folder, file)))
                .toList());
    }

    /** The files that have all the words in their path, those with the words in their own name first. */
    public List<Path> search(String words) {
        List<String> keys = NameMatcher.keysOfWords(words);
        return files.stream()
                .filter(file -> keys.stream().allMatch(file.pathKey::contains))
                .sorted(Comparator.comparing(file -> !keys.stream().allMatch(file.nameKey::contains)))
                .map(IndexedFile::path)
                .distinct()
                .toList();
    }

    private static IndexedFile indexed(Path folder, Path file) {
        String name = NameMatcher.key(PatternFiles.titleOf(file));
        return new IndexedFile(
                file, name, NameMatcher.key(folder.relativize(file).toString()));
    }
}
