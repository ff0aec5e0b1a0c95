package life.ui.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import life.game.Game;
import life.game.GameSnapshot;
import life.text.Sentences;
import life.ui.common.Job.JobType;
import life.ui.common.Notifications;

/**
 * Puts the patterns of one command into tabs, and shows the first of them. That one replaces the board of the tab that
 * was active when the command was given, if that board is unchanged since and holds nothing of the user's.
 */
final class TabOpener {

    private final Workspace workspace;
    private final Document origin;
    private final long originRevision;
    private final List<Runnable> reports = new ArrayList<>();
    private boolean hasShownTab;

    TabOpener(Workspace workspace) {
        this.workspace = workspace;
        this.origin = workspace.activeDocument();
        this.originRevision = origin.playback().snapshot().revision();
    }

    CompletableFuture<Document> open(TabContent content) {
        if (hasShownTab || !workspace.documents().contains(origin)) {
            return openInNewTab(content);
        }
        return origin.playback()
                .afterPendingCommands()
                .thenCompose(edited -> isOriginUnused() ? replaceOrigin(content) : openInNewTab(content));
    }

    CompletableFuture<Document> openInNewTab(TabContent content) {
        return addHidden(content, game -> {}).thenApply(this::show);
    }

    /** Adds a tab without showing it. Its content is where its history starts, so there is nothing to undo. */
    CompletableFuture<Document> addHidden(TabContent content, Consumer<Game> afterLoading) {
        Document document = workspace.add(content.pattern().board().cleared());
        return document.playback()
                .change(game -> {
                    content.loadInto(game);
                    game.clearUndo();
                    afterLoading.accept(game);
                })
                .thenApply(loaded -> withNotices(document, content));
    }

    /** Activates a tab, if it is the command's first. */
    Document show(Document document) {
        if (!hasShownTab && workspace.documents().contains(document)) {
            hasShownTab = true;
            workspace.activate(document);
        }
        return document;
    }

    /** Activates a tab, and closes the one that the command started from if its board may be replaced. */
    void showInsteadOfOrigin(Document document) {
        boolean unused = isOriginUnused();
        show(document);
        if (unused && !origin.equals(workspace.activeDocument())) {
            workspace.closeAndRenumber(origin);
        }
    }

    /** Finds the tab that has a file open under any of its names, such as a link. */
    CompletableFuture<Optional<Document>> tabOf(Path file) {
        Map<Path, Document> open = new LinkedHashMap<>();
        for (Document document : workspace.documents()) {
            document.playback().snapshot().file().ifPresent(saved -> open.putIfAbsent(saved.path(), document));
        }
        return workspace
                .jobs()
                .start(
                        JobType.OPEN,
                        "Opening " + file.getFileName(),
                        progress -> open.entrySet().stream()
                                .filter(entry -> isSameFile(entry.getKey(), file))
                                .map(Map.Entry::getValue)
                                .findFirst());
    }

    /** A handler that keeps a failure for {@link #reportFailures} and lets the command go on, unless it was cancelled. */
    Function<Throwable, CompletableFuture<Void>> reportLater(Consumer<Throwable> report) {
        return failure -> {
            if (Notifications.isCancellation(failure)) {
                return CompletableFuture.failedFuture(failure);
            }
            reports.add(() -> report.accept(failure));
            return CompletableFuture.completedFuture(null);
        };
    }

    /** Call it last, so that the messages appear on the tab that stays on screen. */
    void reportFailures() {
        reports.forEach(Runnable::run);
    }

    private boolean isOriginUnused() {
        GameSnapshot now = origin.playback().snapshot();
        return workspace.documents().contains(origin)
                && !origin.playback().hasPendingCommands()
                && now.revision() == originRevision
                && origin.holdsNothingOfTheUsers();
    }

    private CompletableFuture<Document> replaceOrigin(TabContent content) {
        origin.editing().cancel();
        origin.playback().pause();
        return origin.playback().change(content::loadInto).thenApply(loaded -> {
            origin.view().fit();
            return show(withNotices(origin, content));
        });
    }

    private static Document withNotices(Document document, TabContent content) {
        content.notices().stream().map(Sentences::of).forEach(document.notifications()::showResult);
        return document;
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }
}
