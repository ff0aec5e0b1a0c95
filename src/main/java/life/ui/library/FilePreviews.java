package life.ui.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import life.concurrent.DaemonExecutors;
import life.core.Board;
import life.core.Rule;
import life.format.Pattern;
import life.format.PatternReader;
import life.library.files.PreviewReader;
import life.render.Raster;
import life.text.Counts;
import life.text.Failures;
import life.ui.service.LatestTask;
import life.ui.service.Sentences;

/** Makes the previews of pattern files one at a time in the background, and keeps the 500 last used. It keeps no board. */
public final class FilePreviews {

    /**
     * What the Library shows of a file.
     *
     * @param summary its size and rule, or why there is no thumbnail
     */
    public record Preview(Optional<Raster> thumbnail, String summary, String author, String notes) {}

    private static final int CACHE_SIZE = 500;
    private static final int MAX_TEXT_LENGTH = 300;

    private final Executor thread = DaemonExecutors.singleThread("thumbnail");
    private final Map<Path, Preview> cache = new LinkedHashMap<>(CACHE_SIZE, 0.75f, true);
    private final PatternReader reader;

    public FilePreviews(PatternReader reader) {
        this.reader = reader;
    }

    /** A slot for one row's request. Using it again or cancelling it drops the request, so hidden rows cost nothing. */
    public LatestTask newRequest() {
        return new LatestTask(thread);
    }

    public Optional<Preview> cached(Path file) {
        return Optional.ofNullable(cache.get(file));
    }

    /** The painter runs in the background, and is given no empty board. */
    public void load(Path file, LatestTask request, Function<Board, Raster> painter, Consumer<Preview> show) {
        Consumer<Preview> keepAndShow = preview -> {
            cache.put(file, preview);
            if (cache.size() > CACHE_SIZE) {
                cache.remove(cache.keySet().iterator().next());
            }
            show.accept(preview);
        };
        request.run(() -> preview(file, painter), keepAndShow, failure -> keepAndShow.accept(placeholder(failure)));
    }

    /** Call it when the files or the colours may have changed. */
    public void clear() {
        cache.clear();
    }

    private Preview preview(Path file, Function<Board, Raster> painter) throws IOException {
        Pattern pattern = PreviewReader.read(file, reader);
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

    private static Preview placeholder(Throwable failure) {
        String reason = shortened(Sentences.of(Failures.describe(failure)));
        return new Preview(Optional.empty(), reason, "", "");
    }

    private static String shortened(String text) {
        return (text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "…" : text).strip();
    }
}
