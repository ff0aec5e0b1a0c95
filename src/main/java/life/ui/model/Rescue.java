package life.ui.model;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import life.store.Autosave;
import life.store.Offer;
import life.store.Recovery;
import life.text.Failures;
import life.ui.model.Notice.Choice;

/** Offers the boards that earlier windows left unsaved, one at a time and newest first. */
public final class Rescue {

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.UK);

    private final Recovery recovery;
    private final Autosave autosave;

    private final Opener opener;
    private final Saver saver;
    private final Jobs jobs;
    private final Notices notices;

    Rescue(Recovery recovery, Autosave autosave, Opener opener, Saver saver, Jobs jobs, Notices notices) {

        this.recovery = recovery;
        this.autosave = autosave;

        this.opener = opener;
        this.saver = saver;
        this.jobs = jobs;
        this.notices = notices;
    }

    public void offerEarlierBoards() {
        jobs.run("Looking for unsaved boards", progress -> recovery.offers())
                .thenAccept(this::offer)
                .exceptionally(notices.reportAs("Recovery"));
    }

    private void offer(List<Offer> offers) {
        if (offers.isEmpty()) {
            return;
        }
        Offer newest = offers.get(0);
        List<Offer> older = offers.subList(1, offers.size());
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
        notices.ask("An unsaved board from " + when + " was kept" + more + ".", choices.toArray(Choice[]::new));
    }

    private void restore(Offer offer, List<Offer> older) {
        offer(older);
        jobs.run("Restoring", progress -> offer.read())
                .thenCompose(pattern ->
                        saver.confirmReplacing().thenCompose(replaced -> opener.show("Restore", pattern, null, true)))
                .thenAccept(restored -> autosave.takeOver(offer, restored.work()))
                .exceptionally(failure -> {
                    if (!Notices.isCancellation(failure)) {
                        notices.warn(
                                "The board cannot be restored: " + Failures.describe(failure),
                                new Choice("Discard", () -> discard(List.of(offer))));
                    }
                    return null;
                });
    }

    private void discard(List<Offer> offers) {
        jobs.save("Discarding", progress -> {
                    offers.forEach(Offer::dismiss);
                    return offers;
                })
                .exceptionally(notices.reportAs("Not discarded"));
    }
}
