package life.ui.inspect;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import life.analysis.Classification;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.core.Moment;
import life.game.EngineChoice;
import life.game.GameSnapshot;
import life.library.Category;
import life.library.Library;
import life.library.LibraryEntry;
import life.text.Counts;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.service.Job.JobType;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.Sentences;

/**
 * The commands Identify and What Happens. Both run in the background, and leave the board as it is. Repeating a command
 * abandons its earlier job, so each has at most one engine.
 */
public record AnalysisActions(
        Playback playback, Selection selection, Jobs jobs, Notifications notifications, MemoryBudget memory) {

    /** How the run settles, if that was found, and the last generation searched. */
    private record Forecast(Optional<Settling> settling, long searched) {}

    /** Identifies the selection, or else the board. */
    public void identify() {
        selection.cells().thenCompose(this::identify).exceptionally(notifications.reportAs("Not identified"));
    }

    /** Looks ahead for the generation at which the present run settles. */
    public void whatHappens() {
        playback.afterPendingCommands()
                .thenCompose(this::whatHappens)
                .exceptionally(notifications.reportAs("Cannot look ahead"));
    }

    private CompletableFuture<Void> identify(Moment moment) {
        if (moment.board().isEmpty()) {
            notifications.showInfo("There are no live cells to identify.");
            return CompletableFuture.completedFuture(null);
        }
        jobs.abandon(JobType.IDENTIFY);
        return jobs.run(JobType.IDENTIFY, "Identifying", progress -> describe(moment))
                .thenAccept(words -> notifications.showResult(Sentences.of(words)));
    }

    private CompletableFuture<Void> whatHappens(GameSnapshot snapshot) {
        jobs.abandon(JobType.LOOK_AHEAD);
        return jobs.run(JobType.LOOK_AHEAD, "Looking ahead", progress -> forecast(snapshot))
                .thenAccept(forecast -> {
                    if (playback.snapshot().revision() == snapshot.revision()) {
                        report(forecast, snapshot.runStart());
                    }
                });
    }

    private Forecast forecast(GameSnapshot snapshot) {
        long limit = Math.min(Moment.MAX_GENERATION, snapshot.generation() + SettlingSearch.DEFAULT_LIMIT);
        SettlingSearch search = new SettlingSearch(snapshot.runStart(), EngineChoice.newAnalysisEngine(memory));
        return new Forecast(
                search.find(limit, CancellationToken.threadInterrupt()), Math.min(limit, search.searched()));
    }

    /** A gun or puffer grows for ever, so it has no period to find: only a match in the library can name it. */
    private String describe(Moment moment) {
        Optional<LibraryEntry> known = Library.matching(moment.board());
        if (known.filter(entry -> entry.category() == Category.GUN || entry.category() == Category.PUFFER)
                .isPresent()) {
            return known.get().name() + ". " + known.get().summary();
        }
        Classification classification = Classification.of(
                moment,
                SettlingSearch.DEFAULT_LIMIT,
                EngineChoice.newAnalysisEngine(memory),
                CancellationToken.threadInterrupt());
        return known.filter(entry -> classification.name() == null)
                        .map(entry -> entry.name() + ". ")
                        .orElse("")
                + classification.summary();
    }

    private void report(Forecast forecast, Moment runStart) {
        if (forecast.settling.isEmpty()) {
            notifications.showResult("It has not settled by generation " + Counts.grouped(forecast.searched) + ".");
            return;
        }
        long generation = forecast.settling.get().moment().generation();
        String summary = summarise(forecast.settling.get(), runStart);
        if (generation == playback.snapshot().generation()) {
            notifications.showResult(summary);
        } else {
            notifications.showResult(summary, new Choice("Go there", () -> playback.leapTo(generation)));
        }
    }

    private static String summarise(Settling settling, Moment runStart) {
        long generation = settling.moment().generation();
        String when = " at generation " + Counts.grouped(generation)
                + (runStart.generation() == 0
                        ? ""
                        : ", " + Counts.grouped(generation - runStart.generation()) + " after this run began");
        String left = ", with a population of "
                + Counts.grouped(settling.moment().board().population()) + ".";
        return switch (settling.fate()) {
            case DIED -> "It dies out" + when + ".";
            case FROZEN -> "It freezes" + when + left;
            case REPEATS -> "It settles" + when + left;
        };
    }
}
