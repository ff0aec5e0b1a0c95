package life.ui.workspace;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import life.core.error.RefusalException;
import life.format.PatternReader;
import life.game.Game;
import life.render.Zoom;
import life.store.ClosedWindow;
import life.store.RecoveredBoard;
import life.store.StoredTab;
import life.store.StoredTab.StoredView;
import life.ui.service.Job.JobType;

/** A tab of a closed window, with its unsaved work if it had any. */
record TabToReopen(ClosedWindow window, StoredTab stored, Optional<RecoveredBoard> unsaved) {

    private static final long REPLAY_NANOSECONDS = 1_000_000_000;

    /** Leaves out an untitled tab whose work has been discarded or restored. This reads the disk. */
    static List<TabToReopen> allOf(ClosedWindow window, List<RecoveredBoard> recovered) {
        return window.tabs().stream()
                .map(tab -> new TabToReopen(
                        window,
                        tab,
                        recovered.stream().filter(board -> board.belongsTo(tab)).findFirst()))
                .filter(tab ->
                        tab.unsaved.isPresent() || tab.stored.file().isPresent() || window.hasBoardOf(tab.stored))
                .toList();
    }

    /** Such as "gun.rle", "gun.rle and Acorn" or "gun.rle, Acorn and 3 more". */
    static String summary(List<TabToReopen> tabs) {
        String first = tabs.get(0).stored.name();
        return switch (tabs.size()) {
            case 1 -> first;
            case 2 -> first + " and " + tabs.get(1).stored.name();
            default -> first + ", " + tabs.get(1).stored.name() + " and " + (tabs.size() - 2) + " more";
        };
    }

    /** Adds the tab, hidden and paused, with its view and generation. */
    CompletableFuture<Document> addTo(Workspace workspace, TabOpener opener) {
        return workspace
                .activeDocument()
                .jobs()
                .run(JobType.OPEN, "Opening " + stored.name(), progress -> read(workspace.reader(progress)))
                .thenCompose(content -> opener.addHidden(content, this::replay))
                .thenApply(document -> {
                    stored.view().ifPresent(view -> restoreView(view, document));
                    return document;
                });
    }

    private TabContent read(PatternReader reader) throws IOException {
        if (unsaved.isPresent()) {
            return TabContent.read(unsaved.get(), reader);
        }
        return stored.file().isPresent()
                ? TabContent.read(stored.file().get(), reader)
                : TabContent.of(window.readBoardOf(stored));
    }

    /** Runs to the stored generation, or stays at the start if that takes over a second or fails. */
    private void replay(Game game) {
        long deadline = System.nanoTime() + REPLAY_NANOSECONDS;
        try {
            game.goTo(stored.generation(), () -> System.nanoTime() - deadline > 0);
        } catch (RefusalException | OutOfMemoryError tooLarge) {
            // The pattern has opened, which matters more than its generation.
        }
        if (game.now().generation() != stored.generation()) {
            game.reset();
        }
        game.dropCaches();
    }

    private static void restoreView(StoredView view, Document document) {
        try {
            document.view().centreOn(view.centre(), new Zoom(view.zoomPixels(), view.zoomLevel()));
        } catch (IllegalArgumentException damaged) {
            document.view().fit();
        }
    }
}
