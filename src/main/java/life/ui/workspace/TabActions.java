package life.ui.workspace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import life.format.Pattern;
import life.game.ChangeKind;
import life.ui.service.Dialogs;

/** Starts empty boards, and switches between tabs and closes them. */
public final class TabActions {

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final UnsavedWorkPrompt prompt;
    private final Set<Document> closing = new HashSet<>();
    private final ObjectProperty<Optional<ClosedTab>> lastClosed = new SimpleObjectProperty<>(Optional.empty());

    TabActions(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.prompt = new UnsavedWorkPrompt(workspace, dialogs);
    }

    /** Starts an untitled empty board in the active tab, with the same edges and rule. */
    public void newBoard() {
        Document target = workspace.activeDocument();
        prompt.beforeReplacing(target)
                .thenAccept(Runnable::run)
                .thenCompose(confirmed -> target.editing()
                        .boardActions()
                        .replace(
                                ChangeKind.NEW,
                                Pattern.of(target.playback().board().cleared()),
                                Optional.empty()))
                .exceptionally(target.playback().pauseOnFailure());
    }

    /** Adds a tab with an empty board, which has the active board's edges and rule. */
    public void newTab() {
        workspace.activate(
                workspace.add(workspace.activeDocument().playback().board().cleared()));
    }

    /** Activates the tab so many places to the right, or to the left if negative, wrapping round at the ends. */
    public void switchBy(int places) {
        List<Document> documents = workspace.documents();
        int active = documents.indexOf(workspace.activeDocument());
        workspace.activate(documents.get(Math.floorMod(active + places, documents.size())));
    }

    /** Asks about unsaved work first. Closing the only tab leaves an empty board. */
    public void close(Document document) {
        if (closing.add(document)) {
            prompt.beforeClosing(document)
                    .thenAccept(Runnable::run)
                    .thenRun(() -> remove(document))
                    .whenComplete((closed, failure) -> closing.remove(document))
                    .exceptionally(document.notifications().reportAs("Cannot close the tab"));
        }
    }

    public ObservableValue<Boolean> hasClosedTab() {
        return lastClosed.map(Optional::isPresent);
    }

    /** Reopens the tab that was closed last or, if there is none, the tabs of the last window. */
    public void reopen() {
        Optional<ClosedTab> closed = lastClosed.get();
        lastClosed.set(Optional.empty());
        closed.ifPresentOrElse(tab -> tab.reopenIn(workspace), workspace.lastTabs()::reopen);
    }

    /** Asks about each tab's unsaved work in turn. If any must stay open, the future is cancelled and nothing is lost. */
    public CompletableFuture<Void> confirmQuitting() {
        UnsavedWorkPrompt quitPrompt = new UnsavedWorkPrompt(workspace, dialogs);
        List<Runnable> discards = new ArrayList<>();
        CompletableFuture<Void> confirmed = CompletableFuture.completedFuture(null);
        for (Document document : List.copyOf(workspace.documents())) {
            confirmed = confirmed.thenCompose(earlier -> workspace.documents().contains(document)
                    ? quitPrompt.beforeQuitting(document).thenAccept(discards::add)
                    : CompletableFuture.completedFuture(null));
        }
        return confirmed.thenRun(() -> discards.forEach(Runnable::run));
    }

    private void remove(Document document) {
        List<Document> documents = workspace.documents();
        if (documents.size() == 1) {
            newTab();
        } else if (document.equals(workspace.activeDocument())) {
            switchBy(documents.indexOf(document) == documents.size() - 1 ? -1 : 1);
        }
        ClosedTab.of(document.playback().snapshot()).ifPresent(tab -> lastClosed.set(Optional.of(tab)));
        workspace.close(document);
    }
}
