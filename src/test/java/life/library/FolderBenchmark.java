package life.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.library.files.FolderItem;
import life.library.files.FolderScanner;
import life.library.files.PreviewReader;
import life.library.files.Zips;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOSupplier;

/** Times the Library's work on 10,000 random patterns, in a folder and in a zip archive. Each step runs once, cold. */
final class FolderBenchmark {

    private FolderBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path top = Files.createTempDirectory("life-folders");
        try {
            Path folder = Files.createDirectory(top.resolve("folder"));
            Map<String, String> files = new HashMap<>();
            Random random = new Random(1);
            for (int i = 0; i < 10_000; i++) {
                Board soup = Board.empty(Edges.INFINITE).withRandom(new Box(0, 0, 32, 32), 0.5, random);
                String name = "soup " + i + ".rle";
                files.put(name, PatternWriter.toText(Pattern.of(soup), Format.RLE));
                Files.writeString(folder.resolve(name), files.get(name));
            }
            measure(folder);
            measure(Zips.write(top.resolve("archive.zip"), files));
        } finally {
            PathUtils.deleteDirectory(top);
        }
    }

    private static void measure(Path place) throws IOException {
        System.out.println(place.getFileName());
        List<FolderItem> items = timed("list", () -> FolderScanner.list(place));
        FileIndex index = timed("index", () -> FileIndex.of(List.of(place), CancellationToken.never()));
        timed("search", () -> index.search("soup 1"));
        timed("read 10 previews", () -> {
            for (FolderItem item : items.subList(0, 10)) {
                PreviewReader.read(item.path(), new PatternReader());
            }
            return items;
        });
    }

    private static <T> T timed(String step, IOSupplier<T> work) throws IOException {
        long start = System.nanoTime();
        T result = work.get();
        System.out.printf("  %s: %d ms%n", step, (System.nanoTime() - start) / 1_000_000);
        return result;
    }
}
