package life.ui.edit;

import java.util.Optional;
import life.analysis.outcome.CleanReactionSearch;
import life.concurrent.CancellationToken;
import life.game.ChangeKind;
import life.game.piece.Aiming;
import life.game.piece.PasteMode;
import life.game.piece.Placement;
import life.ui.common.Job.JobType;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import life.ui.common.Observables;
import life.ui.edit.PasteTool.Piece;
import life.ui.play.Playback;

/** "Find a Clean Reaction": moves the piece to the nearest place where ships or streams are turned or vanish without debris. */
public final class ReactionFinder {

    private final Playback playback;
    private final PasteTool pasteTool;
    private final Jobs jobs;
    private final Notifications notifications;

    ReactionFinder(Playback playback, PasteTool pasteTool, Jobs jobs, Notifications notifications) {
        this.playback = playback;
        this.pasteTool = pasteTool;
        this.jobs = jobs;
        this.notifications = notifications;
        Observables.onAnyChange(this::cancel, pasteTool.pieceProperty());
    }

    /** Lifts the selection if no piece floats. The search stops if the piece is changed or put down meanwhile. */
    public void find() {
        cancel();
        notifications.clear();
        pasteTool.modeProperty().set(PasteMode.ADD);
        pasteTool.moveBy(0, 0);
        pasteTool.piece().filter(piece -> !piece.isUnplaced()).ifPresent(this::search);
    }

    /** Stops the search, and returns whether one was running. */
    boolean cancel() {
        return jobs.abandon(JobType.FIND_REACTION);
    }

    private void search(Piece piece) {
        CancellationToken token = CancellationToken.threadInterrupt();
        playback.afterPendingCommands()
                .thenCompose(snapshot -> jobs.start(
                        JobType.FIND_REACTION,
                        "Looking for a clean reaction",
                        progress -> Aiming.aim(
                                piece.placement(),
                                piece.first(),
                                snapshot.now(),
                                PasteTool.ENGINE_BYTES,
                                token,
                                progress)))
                .thenAccept(found -> {
                    if (pasteTool.piece().equals(Optional.of(piece))) {
                        show(found);
                    }
                })
                .exceptionally(notifications.reportAs("Cannot look for a reaction"));
    }

    private void show(Optional<Placement> found) {
        found.ifPresentOrElse(
                aimed -> pasteTool.change(ChangeKind.MOVE, placement -> aimed),
                () -> notifications.showInfo("No clean reaction was found within " + CleanReactionSearch.RADIUS
                        + " cells. Move the piece onto a trail, or until two trails cross."));
    }
}
