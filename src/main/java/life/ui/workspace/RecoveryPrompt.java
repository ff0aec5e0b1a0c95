package life.ui.workspace;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import life.store.Autosave;
import life.store.RecoveredBoard;
import life.store.Recovery;
import life.text.Failures;
import life.ui.files.SaveActions;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;

/** Offers the boards that earlier windows left unsaved, one at a time and newest first. */
public final class RecoveryPrompt {

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.UK);

    private final Recovery recovery;
    private final Autosave autosave;

    private final OpenActions openActions;
    private final SaveActions saveActions;
    private final Jobs jobs;
    private final Notifications notifications;

    public RecoveryPrompt(
            Recovery recovery,
            Autosave autosave,
            OpenActions openActions,
            SaveActions saveActions,
            Jobs jobs,
            Notifications notifications) {

        this.recovery = recovery;
        this.autosave = autosave;

        this.openActions = openActions;
        this.saveActions = saveActions;
        this.jobs = jobs;
        this.notifications = notifications;
    }

    public void offerEarlierBoards() {
        jobs.run("Looking for unsaved boards", progress -> recovery.findBoards())
                .thenAccept(this::offer)
                .exceptionally(notifications.reportAs("Recovery"));
    }

    private void offer(List<RecoveredBoard> offers) {
        if (offers.isEmpty()) {
            return;
        }
        RecoveredBoard newest = offers.get(0);
        List<RecoveredBoard> older = offers.subList(1, offers.size());
        List<Choice> choices = new ArrayList<>();
        choices.add(new Choice("Restore", () -> restore(newest, older)));
        choices.add(new Choice("Discard", () -> {
            discard(List.of(newest));
            offer(older);
        }));
        if (!older.isEmpty()) {
            choices.add(new Choice("Discard All", () -> discard(offers)));
        }
        choices.add(new Choice("Later", () -> {}));
        String when = WHEN.format(newest.savedAt().atZone(ZoneId.systemDefault()));
        String more = older.isEmpty() ? "" : ", and " + older.size() + " older";
        notifications.ask("An unsaved board from " + when + " was kept" + more + ".", choices.toArray(Choice[]::new));
    }

    private void restore(RecoveredBoard offer, List<RecoveredBoard> older) {
        offer(older);
        jobs.run("Restoring", progress -> offer.read())
                .thenCompose(pattern -> saveActions
                        .confirmReplacing()
                        .thenCompose(replaced -> openActions.show("Restore", pattern, null, true)))
                .thenAccept(restored -> autosave.takeOver(offer, restored.forAutosave()))
                .exceptionally(failure -> {
                    if (!Notifications.isCancellation(failure)) {
                        notifications.warn(
                                "The board cannot be restored: " + Failures.describe(failure),
                                new Choice("Discard", () -> discard(List.of(offer))));
                    }
                    return null;
                });
    }

    private void discard(List<RecoveredBoard> offers) {
        jobs.save("Discarding", progress -> {
                    offers.forEach(RecoveredBoard::delete);
                    return offers;
                })
                .exceptionally(notifications.reportAs("Not discarded"));
    }
}
