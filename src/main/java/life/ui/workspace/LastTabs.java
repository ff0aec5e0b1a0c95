package life.ui.workspace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import life.store.ClosedWindow;
import life.ui.common.ApplicationServices;
import life.ui.common.Notification.Choice;

/** Offers and reopens the tabs of windows that have quit or crashed. */
public final class LastTabs {

    private static final String FAILURE = "The last tabs cannot be reopened";

    private final Workspace workspace;
    private final ApplicationServices application;

    /** The ids of the stored tabs that this window has reopened. They stay on the disk until it has stored its copy. */
    private final Set<String> reopened = new HashSet<>();

    /** The windows that had closed before this one opened. */
    private List<ClosedWindow> earlier = List.of();

    LastTabs(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
    }

    /**
     * Call at launch. It offers, in one notice, the tabs that no launch has offered yet.
     *
     * @param onlyUnsaved true to say nothing unless there is unsaved work among them
     * @return the windows that have closed, newest first
     */
    public CompletableFuture<List<ClosedWindow>> offer(boolean onlyUnsaved) {
        return find().thenApply(windows -> {
            earlier = windows;
            List<ClosedWindow> unoffered =
                    windows.stream().filter(window -> !window.wasOffered()).toList();
            List<TabToReopen> tabs = TabToReopen.allOf(unoffered);
            if (!onlyUnsaved || tabs.stream().anyMatch(tab -> tab.stored().unsaved())) {
                showOffer(tabs);
                application.saveThread().execute(() -> unoffered.forEach(ClosedWindow::markOffered));
            }
            return windows;
        });
    }

    /** Reopens the tabs of the window that closed last. */
    public void reopen() {
        find().thenAccept(windows -> windows.stream()
                        .map(window -> notReopened(List.of(window)))
                        .filter(tabs -> !tabs.isEmpty())
                        .findFirst()
                        .ifPresentOrElse(
                                this::reopen,
                                () -> workspace.notifications().showInfo("There are no earlier tabs to reopen.")))
                .exceptionally(workspace.notifications().reportAs(FAILURE));
    }

    /** Deletes the earlier windows' tabs, except for their unsaved work, once this window's tabs have been stored. */
    public void replaceEarlierTabs() {
        List<ClosedWindow> replaced = earlier;
        application
                .autosave()
                .afterNextWrite(() -> replaced.forEach(window -> window.removeTabs(tab -> !tab.unsaved())));
    }

    /** The tabs of these windows that this window has not reopened. */
    List<TabToReopen> notReopened(List<ClosedWindow> windows) {
        return TabToReopen.allOf(windows).stream()
                .filter(tab -> !reopened.contains(tab.stored().id()))
                .toList();
    }

    /** A tab that fails is reported at the end, and the others still open. Esc stops the rest. */
    void reopen(List<TabToReopen> tabs) {
        workspace.notifications().clear();
        TabOpener opener = new TabOpener(workspace);
        List<Document> toShow = new ArrayList<>();
        CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
        for (TabToReopen tab : tabs) {
            done = done.thenCompose(before -> reopen(tab, opener)
                    .thenAccept(opened -> opened.ifPresent(
                            document -> toShow.add(tab.stored().active() ? 0 : toShow.size(), document)))
                    .exceptionallyCompose(opener.reportLater(
                            failure -> workspace.notifications().report(tab.name(), failure))));
        }
        done.thenRun(() -> {
                    toShow.stream().findFirst().ifPresent(opener::showInsteadOfOrigin);
                    opener.reportFailures();
                })
                .exceptionally(workspace.notifications().reportAs(FAILURE));
    }

    private void showOffer(List<TabToReopen> tabs) {
        List<TabToReopen> unsaved =
                tabs.stream().filter(tab -> tab.stored().unsaved()).toList();
        if (!tabs.isEmpty()) {
            workspace
                    .notifications()
                    .showResult(
                            unsaved.isEmpty()
                                    ? "Last time you had " + TabToReopen.summary(tabs) + " open."
                                    : "You have unsaved work in " + TabToReopen.summary(unsaved) + ".",
                            new Choice(
                                    tabs.size() == 1 ? "Reopen It" : "Reopen " + tabs.size() + " Tabs",
                                    () -> reopen(tabs)));
        }
    }

    /** Looks at the disk each time, because another window may have reopened the tabs, or closed, since the launch. */
    private CompletableFuture<List<ClosedWindow>> find() {
        return workspace
                .jobs()
                .start("Looking for the last tabs", progress -> ClosedWindow.findAll(application.directories()));
    }

    /** Adds nothing if this window has reopened the tab already, or has its file open and the tab had no more. */
    private CompletableFuture<Optional<Document>> reopen(TabToReopen tab, TabOpener opener) {
        if (!reopened.add(tab.stored().id())) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        return tab.stored()
                .path()
                .filter(file -> !tab.stored().unsaved())
                .map(opener::tabOf)
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()))
                .thenCompose(open ->
                        open.map(CompletableFuture::completedFuture).orElseGet(() -> tab.addTo(workspace, opener)))
                .whenComplete((document, failure) -> {
                    if (failure == null) {
                        application.autosave().afterNextWrite(tab::delete);
                    } else {
                        reopened.remove(tab.stored().id());
                    }
                })
                .thenApply(Optional::of);
    }
}
