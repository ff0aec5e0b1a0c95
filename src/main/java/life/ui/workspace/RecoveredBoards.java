package life.ui.workspace;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import life.store.RecoveredBoard;
import life.store.Recovery;
import life.ui.service.ApplicationServices;
import life.ui.service.Job.JobType;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import org.jspecify.annotations.Nullable;

/** The list of boards that closed windows left unsaved, and the commands that restore and discard them. */
public final class RecoveredBoards {

    private final Workspace workspace;
    private final ApplicationServices application;
    private final ObservableList<RecoveredBoard> boards = FXCollections.observableArrayList();
    private final BooleanProperty shown = new SimpleBooleanProperty();

    /** Boards that are being restored, or are open and not yet deleted from their old folder. */
    private final Set<RecoveredBoard> taken = new HashSet<>();

    RecoveredBoards(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
    }

    /** Newest first. */
    public ObservableList<RecoveredBoard> boards() {
        return boards;
    }

    public BooleanProperty shownProperty() {
        return shown;
    }

    /** Shows the list, or says that it is empty. */
    public void show() {
        refresh()
                .thenRun(() -> {
                    if (boards.isEmpty()) {
                        notifications().showInfo("There are no recovered boards.");
                    }
                })
                .exceptionally(notifications().reportAs("Recovery"));
    }

    /** Shows the list unless it is empty. */
    public void showIfAny() {
        refresh().exceptionally(notifications().reportAs("Recovery"));
    }

    /** Offers the list in a notification, so that it does not cover a pattern that the user asked for. */
    public void mentionIfAny() {
        find().thenAccept(found -> {
                    if (!found.isEmpty()) {
                        notifications()
                                .ask(
                                        "Life has kept unsaved work from an earlier time.",
                                        new Choice("Show", this::show),
                                        Choice.dismiss("Later"));
                    }
                })
                .exceptionally(notifications().reportAs("Recovery"));
    }

    public void restore(RecoveredBoard board) {
        if (take(board)) {
            TabOpener opener = new TabOpener(workspace);
            jobs().run(JobType.OPEN, "Restoring", progress -> TabContent.read(board, workspace.reader(progress)))
                    .thenCompose(opener::open)
                    .whenComplete((document, failure) -> endTaking(board, document))
                    .exceptionally(notifications().reportAs("The board cannot be restored"));
        }
    }

    /** Asks first, because the boards exist nowhere else. */
    public void discard(List<RecoveredBoard> unwanted) {
        List<RecoveredBoard> all = List.copyOf(unwanted);
        boolean one = all.size() == 1;
        if (application
                .dialogs()
                .confirm(
                        one ? "Discard this board?" : "Discard all " + all.size() + " boards?",
                        "What was not saved will be lost. This cannot be undone.",
                        one ? "Discard" : "Discard All")) {
            jobs().run(JobType.SAVE, "Discarding", progress -> {
                        all.forEach(RecoveredBoard::delete);
                        return all;
                    })
                    .thenAccept(this::unlist)
                    .exceptionally(notifications().reportAs("Cannot discard"));
        }
    }

    /** Reserves a board for restoring. Returns false if this window has restored it already. */
    boolean take(RecoveredBoard board) {
        return taken.add(board);
    }

    /** Hands a board over to the document that now holds it, or leaves it in the list if there is none. */
    void endTaking(RecoveredBoard board, @Nullable Document holder) {
        if (holder == null) {
            taken.remove(board);
        } else {
            holder.autosave().takeOver(board, holder.playback().snapshot().forAutosave());
            unlist(List.of(board));
        }
    }

    private CompletableFuture<List<RecoveredBoard>> find() {
        return jobs().run(
                        "Looking for unsaved boards", progress -> new Recovery(application.directories()).findBoards());
    }

    private CompletableFuture<Void> refresh() {
        return find().thenAccept(found -> {
            boards.setAll(found.stream().filter(board -> !taken.contains(board)).toList());
            shown.set(!boards.isEmpty());
        });
    }

    private void unlist(List<RecoveredBoard> gone) {
        boards.removeAll(gone);
        shown.set(shown.get() && !boards.isEmpty());
    }

    private Jobs jobs() {
        return workspace.activeDocument().jobs();
    }

    private Notifications notifications() {
        return workspace.activeDocument().notifications();
    }
}
