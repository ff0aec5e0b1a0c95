package life.ui.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import life.concurrent.Abandonable;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;
import life.core.Board;
import life.core.rule.Rule;
import life.format.Pattern;
import life.format.PatternReader;
import life.library.files.PatternFiles;
import life.render.Raster;
import life.text.Counts;
import life.text.Failures;
import life.text.Sentences;
import life.ui.common.BackgroundTask;

/** Makes the previews of pattern files one at a time in the background, and keeps the 500 last used. It keeps no board. */
public final class FilePreviews {

    /**
     * What the Library shows of a file.
     *
     * @param summary its size and rule, or why there is no thumbnail
     */
    public record Preview(Optional<Raster> thumbnail, String summary, String author, String notes) {}

    /** A file that is larger, or takes longer to read, gets no thumbnail. It can still be opened. */
    private static final int MAX_FILE_MEBIBYTES = 2;

    private static final long MAX_READ_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final int CACHE_SIZE = 500;
    private static final int MAX_TEXT_LENGTH = 300;

    private final Executor thread = DaemonExecutors.singleThread("thumbnail");
    private final Map<Path, Preview> cache = new LinkedHashMap<>(CACHE_SIZE, 0.75f, true);
    private final PatternReader reader;

    public FilePreviews(PatternReader reader) {
        this.reader = reader.withMaxMebibytes(MAX_FILE_MEBIBYTES);
    }

    /** A task for one row's previews. Starting it again or cancelling it drops the earlier request, so hidden rows cost nothing. */
    public BackgroundTask newRequest() {
        return new BackgroundTask(thread);
    }

    public Optional<Preview> cached(Path file) {
        return Optional.ofNullable(cache.get(file));
    }

    /** The painter runs in the background, and is given no empty board. */
    public void load(Path file, BackgroundTask request, Function<Board, Raster> painter, Consumer<Preview> show) {
        Consumer<Preview> keepAndShow = preview -> {
            cache.put(file, preview);
            if (cache.size() > CACHE_SIZE) {
                cache.remove(cache.keySet().iterator().next());
            }
            show.accept(preview);
        };
        request.start(
                progress -> preview(file, painter), keepAndShow, failure -> keepAndShow.accept(placeholder(failure)));
    }

    /** Call it when the files or the colours may have changed. */
    public void clear() {
        cache.clear();
    }

    private Preview preview(Path file, Function<Board, Raster> painter) throws IOException {
        Pattern pattern = readInTime(file);
        Board board = pattern.board();
        String size = board.bounds()
                .map(box -> Counts.grouped(box.width()) + " × " + Counts.grouped(box.height()))
                .orElse("No live cells");
        return new Preview(
                board.isEmpty() ? Optional.empty() : Optional.of(painter.apply(board)),
                shortened(board.automaton().equals(Rule.LIFE) ? size : size + ", " + board.automaton()),
                shortened(pattern.description().author()),
                shortened(String.join(" ", pattern.description().comments())));
    }

    private Pattern readInTime(Path file) throws IOException {
        long start = System.nanoTime();
        CancellationToken tooSlow = () -> System.nanoTime() - start > MAX_READ_NANOS;
        try {
            return Abandonable.compute(() -> PatternFiles.read(file, reader), tooSlow)
                    .pattern();
        } catch (CancellationException abandoned) {
            throw new IOException("it takes too long to read", abandoned);
        }
    }

    private static Preview placeholder(Throwable failure) {
        String reason = shortened(Sentences.of("no preview: " + Failures.describe(failure)));
        return new Preview(Optional.empty(), reason, "", "");
    }

    private static String shortened(String text) {
        return (text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "…" : text).strip();
    }
}
