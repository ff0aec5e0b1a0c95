package life.ui.model;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import life.game.Autosave;
import life.game.Simulation;
import life.store.Offer;
import life.store.Recovery;
import life.ui.model.Notice.Choice;

/** Keeps this window's work for recovery, and offers what earlier windows left, newest first. */
public final class Rescue implements AutoCloseable {

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.UK);

    private final Recovery recovery;
    private final Autosave autosave;
    private final Opener opener;
    private final Saver saver;
    private final Jobs jobs;
    private final Notices notices;

    Rescue(Recovery recovery, Simulation simulation, Opener opener, Saver saver, Jobs jobs, Notices notices) {
        this.recovery = recovery;
        this.opener = opener;
        this.saver = saver;
        this.jobs = jobs;
        this.notices = notices;
        this.autosave = new Autosave(
                recovery,
                simulation::latest,
                failure -> Platform.runLater(
                        () -> notices.report("This board cannot be kept for recovery, so save it yourself", failure)));
    }

    public void offerEarlierBoards() {
        jobs.run(
                "Looking for unsaved boards",
                progress -> recovery.offers(),
                this::offer,
                failure -> notices.report("Recovery", failure));
    }

    @Override
    public void close() {
        autosave.close();
    }

    private void offer(List<Offer> offers) {
        if (offers.isEmpty()) {
            return;
        }
        Offer offer = offers.get(0);
        String when = WHEN.format(offer.savedAt().atZone(ZoneId.systemDefault()));
        String more = offers.size() > 1 ? " There are " + offers.size() + " in all." : "";
        notices.ask(
                "An unsaved board from " + when + " was kept." + more,
                new Choice("Restore", () -> restore(offers)),
                new Choice("Discard", () -> {
                    offer.dismiss();
                    offer(offers.subList(1, offers.size()));
                }));
    }

    /** The older boards wait for another launch, since this window now keeps the one restored. */
    private void restore(List<Offer> offers) {
        Offer offer = offers.get(0);
        jobs.run(
                "Restoring",
                progress -> offer.read(),
                pattern -> saver.whenSafe(
                        () -> opener.show("Restore", pattern, null, true, () -> autosave.takeOver(offer))),
                failure -> {
                    offer(offers);
                    notices.report("The board cannot be restored", failure);
                });
    }
}
