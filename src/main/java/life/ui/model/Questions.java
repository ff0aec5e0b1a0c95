package life.ui.model;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import life.analysis.Identity;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.game.Snapshot;
import life.library.Category;
import life.library.Entry;
import life.library.Library;
import life.text.Counts;
import life.ui.model.Notice.Choice;

/** Answers "What is this?" and "What happens?" in the background, leaving the board as it is. */
public final class Questions {

    /** The settling, or else how far the board was followed. */
    private record Forecast(Optional<Settling> settling, long searched) {}

    private final Player player;
    private final Selection selection;
    private final Jobs jobs;
    private final Notices notices;

    Questions(Player player, Selection selection, Jobs jobs, Notices notices) {
        this.player = player;
        this.selection = selection;
        this.jobs = jobs;
        this.notices = notices;
    }

    /** Identifies the selection, or else the board. */
    public void identify() {
        selection.cells().thenCompose(this::identify).exceptionally(notices.reportAs("Not identified"));
    }

    /** Looks ahead for the generation at which the present run settles. */
    public void whatHappens() {
        player.afterPendingCommands()
                .thenCompose(this::whatHappens)
                .exceptionally(notices.reportAs("Cannot look ahead"));
    }

    private CompletableFuture<Void> identify(Moment moment) {
        if (moment.board().isEmpty()) {
            notices.tell("There are no live cells to identify.");
            return CompletableFuture.completedFuture(null);
        }
        return jobs.run("Identifying", progress -> describe(moment))
                .thenAccept(words -> notices.answer(Sentences.of(words)));
    }

    private CompletableFuture<Void> whatHappens(Snapshot snapshot) {
        long limit = Math.min(Moment.MAX_GENERATION, snapshot.generation() + SettlingSearch.USUAL_LIMIT);
        return jobs.run("Looking ahead", progress -> {
                    SettlingSearch search = new SettlingSearch(snapshot.seed());
                    return new Forecast(
                            search.upTo(limit, CancellationToken.THREAD_INTERRUPT::isCancelled),
                            Math.min(limit, search.searched()));
                })
                .thenAccept(forecast -> {
                    if (player.snapshot().revision() == snapshot.revision()) {
                        report(forecast, snapshot.seed());
                    }
                });
    }

    /** Guns and puffers never repeat on the plane, so only the library can name them. */
    private static String describe(Moment moment) {
        Optional<Entry> known = Library.matching(moment.board());
        if (known.filter(entry -> entry.category() == Category.GUN || entry.category() == Category.PUFFER)
                .isPresent()) {
            return known.get().name() + ". " + known.get().summary();
        }
        Identity identity =
                Identity.of(moment, SettlingSearch.USUAL_LIMIT, CancellationToken.THREAD_INTERRUPT::isCancelled);
        return known.filter(entry -> identity.name() == null)
                        .map(entry -> entry.name() + ". ")
                        .orElse("")
                + identity.summary();
    }

    private void report(Forecast forecast, Moment seed) {
        if (forecast.settling.isEmpty()) {
            notices.answer("It has not settled by generation " + Counts.grouped(forecast.searched) + ".");
            return;
        }
        long generation = forecast.settling.get().moment().generation();
        String story = story(forecast.settling.get(), seed);
        if (generation == player.snapshot().generation()) {
            notices.answer(story);
        } else {
            notices.answer(story, new Choice("Go there", () -> player.leapTo(generation)));
        }
    }

    private static String story(Settling settling, Moment seed) {
        long generation = settling.moment().generation();
        String when = " at generation " + Counts.grouped(generation)
                + (seed.generation() == 0
                        ? ""
                        : ", " + Counts.grouped(generation - seed.generation()) + " after this run began");
        String left = ", with a population of "
                + Counts.grouped(settling.moment().board().population()) + ".";
        return switch (settling.fate()) {
            case DIED -> "It dies out" + when + ".";
            case FROZEN -> "It freezes" + when + left;
            case REPEATS -> "It settles" + when + left;
        };
    }
}
