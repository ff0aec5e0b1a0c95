package life.ui.workspace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import life.store.AppDirectories;
import life.store.ClosedWindow;
import life.store.RecoveredBoard;
import life.store.Recovery;
import life.store.TabStore;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;

/** Offers and reopens the tabs of the last window that quit or crashed, and stores this window's tabs for the next. */
public final class LastTabs {

    private static final String FAILURE = "The last tabs cannot be reopened";

    private record Found(List<ClosedWindow> windows, List<TabToReopen> tabs) {}

    private final Workspace workspace;
    private final RecoveredBoards recoveredBoards;
    private final AppDirectories directories;
    private final TabStore store;
    private final TabListAutosave autosave;
    private final Set<ClosedWindow> reopened = new HashSet<>();

    /** The windows that had closed before this one opened. Its own tabs replace theirs when it closes. */
    private List<ClosedWindow> earlier = List.of();

    private boolean reopening;

    LastTabs(Workspace workspace, RecoveredBoards recoveredBoards, AppDirectories directories) {
        this.workspace = workspace;
        this.recoveredBoards = recoveredBoards;
        this.directories = directories;
        this.store = new TabStore(directories);
        this.autosave = new TabListAutosave(workspace, store);
    }

    /** Call at launch. If asked to, it offers the last tabs in a notification. */
    public void lookUp(boolean offer) {
        Notifications notifications = notifications();
        find().thenAccept(found -> {
                    earlier = found.windows;
                    int count = found.tabs.size();
                    if (offer && count > 0) {
                        notifications.showResult(
                                "Last time you had " + TabToReopen.summary(found.tabs) + " open.",
                                new Choice(count == 1 ? "Reopen It" : "Reopen " + count + " Tabs", this::reopen));
                    }
                })
                .exceptionally(notifications.reportAs(FAILURE));
    }

    public void reopen() {
        if (!reopening) {
            reopening = true;
            find().thenCompose(found -> reopen(found.tabs))
                    .whenComplete((done, failure) -> reopening = false)
                    .exceptionally(notifications().reportAs(FAILURE));
        }
    }

    /** The future completes when this window's tabs are stored. */
    CompletableFuture<Void> close() {
        autosave.replace(earlier);
        return autosave.close();
    }

    /** Looks at the disk each time, because another window may have reopened the tabs, or closed, since the launch. */
    private CompletableFuture<Found> find() {
        Set<ClosedWindow> used = Set.copyOf(reopened);
        return workspace.activeDocument().jobs().run("Looking for the last tabs", progress -> {
            List<ClosedWindow> windows = store.findClosedWindows();
            List<RecoveredBoard> unsaved = new Recovery(directories).findBoards();
            List<TabToReopen> newest = windows.stream()
                    .filter(window -> !used.contains(window))
                    .map(window -> TabToReopen.allOf(window, unsaved))
                    .filter(tabs -> !tabs.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            return new Found(windows, newest);
        });
    }

    /** A tab that fails is reported at the end, and the others still open. Esc stops the rest. */
    private CompletableFuture<Void> reopen(List<TabToReopen> tabs) {
        CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
        if (tabs.isEmpty()) {
            notifications().showInfo("There are no earlier tabs to reopen.");
            return done;
        }
        notifications().clear();
        TabOpener opener = new TabOpener(workspace);
        List<Document> toShow = new ArrayList<>();
        for (TabToReopen tab : tabs) {
            done = done.thenCompose(before -> reopen(tab, opener)
                    .thenAccept(opened -> opened.ifPresent(
                            document -> toShow.add(tab.stored().active() ? 0 : toShow.size(), document)))
                    .exceptionallyCompose(opener.reportLater(
                            failure -> notifications().report(tab.stored().name(), failure))));
        }
        return done.thenRun(() -> {
            toShow.stream().findFirst().ifPresent(opener::showInsteadOfOrigin);
            opener.reportFailures();
            recoveredBoards.shownProperty().set(false);
            reopened.add(tabs.get(0).window());
            autosave.replace(List.of(tabs.get(0).window()));
        });
    }

    /** Adds nothing if this window has restored the tab's unsaved board, or has opened its file. */
    private CompletableFuture<Optional<Document>> reopen(TabToReopen tab, TabOpener opener) {
        Supplier<CompletableFuture<Document>> add = () -> tab.addTo(workspace, opener);
        if (tab.unsaved().isPresent()) {
            RecoveredBoard board = tab.unsaved().get();
            return recoveredBoards.take(board)
                    ? add.get()
                            .whenComplete((document, failure) -> recoveredBoards.endTaking(board, document))
                            .thenApply(Optional::of)
                    : CompletableFuture.completedFuture(Optional.empty());
        }
        return tab.stored()
                .file()
                .map(opener::tabOf)
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()))
                .thenCompose(open -> open.isPresent()
                        ? CompletableFuture.completedFuture(open)
                        : add.get().thenApply(Optional::of));
    }

    private Notifications notifications() {
        return workspace.activeDocument().notifications();
    }
}
