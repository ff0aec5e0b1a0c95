package life.ui.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import life.core.Board;
import life.core.Edges;
import life.core.Point;
import life.core.error.RefusalException;
import life.format.Pattern;
import life.format.PatternReader;
import life.game.Game;
import life.game.SavedFile;
import life.game.piece.Arrangement;
import life.render.Zoom;
import life.store.ClosedWindow;
import life.store.StoredTab;
import life.store.StoredTab.StoredView;
import life.ui.common.Job.JobType;
import life.ui.inspect.ObjectLabel;

/** A tab of a closed window, or a cleared drawing. */
public record TabToReopen(ClosedWindow window, StoredTab stored) {

    private static final long REPLAY_NANOSECONDS = 1_000_000_000;

    private record Loaded(TabContent content, Optional<Arrangement> piece) {}

    static List<TabToReopen> allOf(List<ClosedWindow> windows) {
        return windows.stream()
                .flatMap(window -> window.tabs().stream().map(tab -> new TabToReopen(window, tab)))
                .toList();
    }

    /** Such as "gun.rle", "gun.rle and Acorn" or "gun.rle, Acorn and 3 more". */
    static String summary(List<TabToReopen> tabs) {
        String first = tabs.get(0).name();
        return switch (tabs.size()) {
            case 1 -> first;
            case 2 -> first + " and " + tabs.get(1).name();
            default -> first + ", " + tabs.get(1).name() + " and " + (tabs.size() - 2) + " more";
        };
    }

    /** Its name, in words even if a code was stored. */
    String name() {
        return ObjectLabel.plainName(stored.name());
    }

    /** Reads the latest of its boards that has any cells, with its piece put down, to show in a list. */
    public Board readPreview() throws IOException {
        if (stored.piece() != null) {
            return window.readPiece(stored.piece()).result();
        }
        Board board = Board.empty(Edges.INFINITE);
        for (int i = stored.boards().size() - 1; i >= 0 && board.isEmpty(); i--) {
            board = window.readBoard(stored.boards().get(i)).board();
        }
        return board;
    }

    /** Deletes it from the disk. */
    void delete() {
        window.removeTabs(tab -> tab.id().equals(stored.id()));
    }

    /** Adds the tab, hidden and paused, with its view, generation and floating piece. */
    CompletableFuture<Document> addTo(Workspace workspace, TabOpener opener) {
        return workspace
                .jobs()
                .start(JobType.OPEN, "Opening " + name(), progress -> read(workspace.reader(progress)))
                .thenCompose(loaded -> opener.addHidden(loaded.content, this::replay)
                        .thenApply(document -> {
                            Optional.ofNullable(stored.view()).ifPresent(view -> restoreView(view, document));
                            loaded.piece.ifPresent(document.editing().pasteTool()::restore);
                            return document;
                        }));
    }

    private Loaded read(PatternReader reader) throws IOException {
        if (stored.boards().isEmpty()) {
            Path file = stored.path().orElseThrow(() -> new IOException("its file is not known"));
            return new Loaded(TabContent.read(file, reader), Optional.empty());
        }
        List<Pattern> boards = new ArrayList<>();
        for (String name : stored.boards()) {
            boards.add(window.readBoard(name));
        }
        Optional<SavedFile> source = Optional.ofNullable(stored.file())
                .flatMap(file ->
                        stored.path().map(path -> new SavedFile(path, isReplaceable(path, reader), file.version())));
        return new Loaded(
                TabContent.of(
                        boards.stream().map(Pattern::moment).toList(),
                        boards.get(0).description(),
                        source,
                        stored.unsaved()),
                stored.piece() == null ? Optional.empty() : Optional.of(window.readPiece(stored.piece())));
    }

    /** Reads a file again, because it may have gone, or may no longer be one that Life can write back. */
    private static boolean isReplaceable(Path file, PatternReader reader) {
        try {
            return TabContent.read(file, reader).file().orElseThrow().replaceable();
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Runs to the stored generation, or stays at the last edit before it if that takes over a second or fails. */
    private void replay(Game game) {
        long runStart =
                game.snapshot().history().runStartOf(stored.generation()).generation();
        long deadline = System.nanoTime() + REPLAY_NANOSECONDS;
        try {
            game.goTo(stored.generation(), () -> System.nanoTime() - deadline > 0);
        } catch (RefusalException | OutOfMemoryError tooLarge) {
            // The pattern has opened, which matters more than its generation.
        }
        if (game.now().generation() != stored.generation()) {
            game.goTo(runStart, () -> false);
        }
        game.dropCaches();
    }

    private static void restoreView(StoredView view, Document document) {
        try {
            document.view().centreOn(new Point(view.x(), view.y()), new Zoom(view.zoomPixels(), view.zoomLevel()));
        } catch (IllegalArgumentException damaged) {
            document.view().fit();
        }
    }
}
