package life.ui.workspace;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import life.core.Board;
import life.core.Moment;
import life.core.rule.Rule;
import life.format.Pattern;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.learn.Exercise;
import life.ui.common.ApplicationServices;
import life.ui.edit.BoardEditor;

/** Starts empty boards, and switches between tabs and closes them. */
public final class Tabs {

    private final Workspace workspace;
    private final ApplicationServices application;
    private final UnsavedWorkPrompt prompt;
    private final Set<Document> closing = new HashSet<>();
    private final ObjectProperty<Optional<TabContent>> lastClosed = new SimpleObjectProperty<>(Optional.empty());

    Tabs(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
        this.prompt = new UnsavedWorkPrompt(workspace, application.dialogs());
    }

    /** Starts an untitled empty board in the active tab, with the same edges and rule. An exercise keeps its tab. */
    public void newBoard() {
        Document target = workspace.activeDocument();
        if (target.practice().isPresent()) {
            newTab();
            return;
        }
        prompt.beforeReplacing(target)
                .thenRun(() -> target.editing()
                        .boardEditor()
                        .replace(
                                ChangeKind.NEW,
                                Pattern.of(target.playback().board().cleared())))
                .exceptionally(target.playback().pauseOnFailure());
    }

    /** Adds a tab with an empty board under Life's rule. It has the active board's edges, unless that has another rule. */
    public void newTab() {
        Board present = workspace.activeDocument().playback().board();
        boolean isLife = present.automaton().baseRule().equals(Optional.of(Rule.LIFE));
        workspace.activate(workspace.add(Board.empty(isLife ? present.edges() : BoardEditor.FIRST_EDGES)));
    }

    /** Shows a lesson or challenge in a tab of its own, in place of any other. */
    public void openExercise(Exercise exercise) {
        List<Document> earlier = workspace.documents().stream()
                .filter(tab -> tab.practice().isPresent())
                .toList();
        workspace.activate(workspace.add(exercise.puzzle().given(), Optional.of(exercise)));
        earlier.forEach(this::close);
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
                    .thenAccept(givenUp -> remove(document, givenUp))
                    .whenComplete((closed, failure) -> closing.remove(document))
                    .exceptionally(document.notifications().reportAs("Cannot close the tab"));
        }
    }

    /** Closes a hidden tab for a script. Any unsaved work that it had before the script joins the cleared drawings. */
    public void closeWithoutAsking(Document document, GameSnapshot beforeScript) {
        Document.keepAsCleared(document.id(), beforeScript, application.autosave());
        remove(document, true);
    }

    public ObservableValue<Boolean> hasClosedTab() {
        return lastClosed.map(Optional::isPresent);
    }

    /** Reopens the tab that was closed last or, if there is none, the tabs of the last window. */
    public void reopen() {
        Optional<TabContent> closed = lastClosed.get();
        lastClosed.set(Optional.empty());
        closed.ifPresentOrElse(this::reopen, workspace.lastTabs()::reopen);
    }

    /**
     * Asks about each tab's unsaved work in turn. If any must stay open, the future is cancelled and nothing is lost.
     *
     * @return the tabs whose work the user has given up
     */
    public CompletableFuture<Set<Document>> confirmQuitting() {
        UnsavedWorkPrompt quitPrompt = new UnsavedWorkPrompt(workspace, application.dialogs());
        Set<Document> givenUp = new HashSet<>();
        CompletableFuture<?> confirmed = CompletableFuture.completedFuture(null);
        for (Document document : List.copyOf(workspace.documents())) {
            confirmed = confirmed.thenCompose(earlier -> workspace.documents().contains(document)
                    ? quitPrompt.beforeQuitting(document).thenApply(dontSave -> dontSave && givenUp.add(document))
                    : CompletableFuture.completedFuture(false));
        }
        return confirmed.thenApply(all -> givenUp);
    }

    /** A file without unsaved changes is read again, because it may have changed. */
    private void reopen(TabContent closed) {
        if (closed.kind() == ChangeKind.OPEN && closed.file().isPresent()) {
            workspace.patternOpener().open(closed.file().get().path());
        } else {
            new TabOpener(workspace)
                    .openInNewTab(closed)
                    .exceptionally(workspace.notifications().reportAs("Cannot reopen the tab"));
        }
    }

    private void remove(Document document, boolean givenUp) {
        List<Document> documents = workspace.documents();
        if (documents.size() == 1) {
            newTab();
        } else if (document.equals(workspace.activeDocument())) {
            switchBy(documents.indexOf(document) == documents.size() - 1 ? -1 : 1);
        }
        if (!document.isDisposable()) {
            remember(document, givenUp);
        }
        workspace.close(document);
    }

    /** Edits that are unsaved but not given up, as after saving only the starting pattern, join the cleared drawings. */
    private void remember(Document document, boolean givenUp) {
        GameSnapshot last = document.playback().snapshot();
        List<Moment> boards = last.history().boards();
        if (last.file().isPresent()
                || boards.stream().anyMatch(moment -> !moment.board().isEmpty())) {
            lastClosed.set(Optional.of(TabContent.of(boards, last.description(), last.file(), last.hasUnsavedWork())));
        }
        if (!givenUp) {
            Document.keepAsCleared(document.id(), last, application.autosave());
        }
    }
}
