package life.ui.workspace;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import life.game.ChangeKind;
import life.store.RecoveredBoard;
import life.store.Recovery;
import life.ui.service.Job.JobType;
import life.ui.service.Notification.Choice;

/** Offers to restore the boards that earlier windows left unsaved, one at a time and newest first. */
public record RecoveryPrompt(Document target, OpenActions openActions) {

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.UK);

    public void offerBoardsFrom(Recovery recovery) {
        target.jobs()
                .run("Looking for unsaved boards", progress -> recovery.findBoards())
                .thenAccept(this::offer)
                .exceptionally(target.notifications().reportAs("Recovery"));
    }

    private void offer(List<RecoveredBoard> boards) {
        if (boards.isEmpty()) {
            return;
        }
        RecoveredBoard newest = boards.get(0);
        List<RecoveredBoard> older = boards.subList(1, boards.size());
        List<Choice> choices = new ArrayList<>();
        choices.add(new Choice("Restore", () -> {
            restore(newest);
            offer(older);
        }));
        choices.add(new Choice("Discard", () -> {
            discard(List.of(newest));
            offer(older);
        }));
        if (!older.isEmpty()) {
            choices.add(new Choice("Discard All", () -> discard(boards)));
        }
        choices.add(Choice.dismiss("Later"));
        String when = WHEN.format(newest.savedAt().atZone(ZoneId.systemDefault()));
        String more = older.isEmpty() ? "" : ", and " + older.size() + " older";
        target.notifications()
                .ask("An unsaved board from " + when + " was kept" + more + ".", choices.toArray(Choice[]::new));
    }

    private void restore(RecoveredBoard board) {
        Choice discard = new Choice("Discard", () -> discard(List.of(board)));
        target.jobs()
                .run("Restoring", progress -> board.read())
                .thenCompose(pattern -> openActions.replace(target, ChangeKind.RESTORE, pattern, Optional.empty()))
                .thenAccept(restored -> target.autosave().takeOver(board, restored.forAutosave()))
                .exceptionally(target.notifications().reportAs("The board cannot be restored", discard));
    }

    private void discard(List<RecoveredBoard> boards) {
        target.jobs()
                .run(JobType.SAVE, "Discarding", progress -> {
                    boards.forEach(RecoveredBoard::delete);
                    return boards;
                })
                .exceptionally(target.notifications().reportAs("Not discarded"));
    }
}
