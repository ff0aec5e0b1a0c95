package life.ui.inspect;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import life.analysis.Classification;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.growth.GrowingObject;
import life.analysis.growth.GrowthSummary;
import life.analysis.identify.Identification;
import life.analysis.objects.ObjectSeparation;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Moment;
import life.engine.Engine;
import life.game.EngineChoice;
import life.game.GameSnapshot;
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
 * The commands Identify and How Does It End. Both run in the background, and leave the board as it is. Repeating a command
 * abandons its earlier job, so each has at most one engine.
 */
public record AnalysisActions(
        Playback playback, Selection selection, Jobs jobs, Notifications notifications, MemoryBudget memory) {

    /** The code of a growing object in its brackets, or an apgcode of over 20 characters at the end of a list. */
    private static final Pattern LONG_CODE = Pattern.compile(" \\(yl\\w+\\)|, x[spq]\\w{19,}…?(?=\\))");

    /** How the run settles, if that was found, the last generation searched, and what keeps it from settling. */
    private record Forecast(Optional<Settling> settling, long searched, List<GrowingObject> growth) {}

    /** Identifies the selection, or else the board. */
    public void identify() {
        selection.cells().thenCompose(this::identify).exceptionally(notifications.reportAs("Cannot identify"));
    }

    /** Looks ahead for the generation at which the present run settles. */
    public void whatHappens() {
        playback.afterPendingCommands()
                .thenCompose(this::whatHappens)
                .exceptionally(notifications.reportAs("Cannot look ahead"));
    }

    private CompletableFuture<Void> identify(Moment moment) {
        if (moment.board().living().isEmpty()) {
            notifications.showInfo("There are no live cells to identify.");
            return CompletableFuture.completedFuture(null);
        }
        jobs.abandon(JobType.IDENTIFY);
        return jobs.run(
                        JobType.IDENTIFY,
                        "Identifying",
                        progress -> Identification.growthFirst(
                                moment,
                                SettlingSearch.DEFAULT_LIMIT,
                                EngineChoice.newAnalysisEngine(memory),
                                CancellationToken.threadInterrupt()))
                .thenAccept(found -> report(found, moment));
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
        Engine engine = EngineChoice.newAnalysisEngine(memory);
        CancellationToken token = CancellationToken.threadInterrupt();
        SettlingSearch search = new SettlingSearch(snapshot.runStart(), engine);
        Optional<Settling> settling = search.find(limit, token);
        List<GrowingObject> growth =
                settling.isEmpty() && snapshot.board().edges().isInfinite()
                        ? GrowingObject.findAll(snapshot.now(), SettlingSearch.DEFAULT_LIMIT, engine, token)
                        : List.of();
        return new Forecast(settling, Math.min(limit, search.searched()), growth);
    }

    /** The figures and long codes for hobbyists are one click away. */
    private void report(Identification found, Moment moment) {
        Board board = moment.board().living();
        List<String> lines = new ArrayList<>(found.summary(classification -> sentence(classification, moment)));
        libraryName(found, board).ifPresent(name -> lines.set(0, name + ". " + lines.get(0)));
        String full = paragraph(lines);
        String summary = withoutLongCodes(full);
        List<String> details = found.measurements().describe();
        if (details.isEmpty() && summary.equals(full)) {
            notifications.showResult(summary);
        } else {
            String all = (full + "\n" + paragraph(details)).strip();
            Choice copy = new Choice("Copy", () -> ObjectActions.copyText(all, notifications));
            notifications.showResult(summary, new Choice("Details", () -> notifications.showResult(all, copy)));
        }
    }

    private static String sentence(Classification found, Moment moment) {
        return found.kind() == Classification.Kind.SETTLES && found.generation() == moment.generation()
                ? "It has already settled into separate objects, which the Objects tab lists"
                : ObjectLabels.sentence(found);
    }

    private static String withoutLongCodes(String text) {
        return LONG_CODE.matcher(text).replaceAll("");
    }

    /** A pattern that has no name of its own, such as a methuselah, may be in the library. */
    private static Optional<String> libraryName(Identification found, Board board) {
        boolean named = found.classification().name() != null
                || found.growth().stream().anyMatch(object -> object.name() != null);
        return named || !ObjectSeparation.appliesTo(board)
                ? Optional.empty()
                : Library.matching(board).map(LibraryEntry::name);
    }

    private static String paragraph(List<String> lines) {
        return lines.stream().map(Sentences::of).collect(Collectors.joining("\n"));
    }

    private void report(Forecast forecast, Moment runStart) {
        if (forecast.settling.isEmpty()) {
            notifications.showResult(
                    forecast.growth.isEmpty()
                            ? "It has not settled by generation " + Counts.grouped(forecast.searched) + "."
                            : "It keeps growing.\n"
                                    + withoutLongCodes(paragraph(GrowthSummary.lines(forecast.growth))));
            return;
        }
        long generation = forecast.settling.get().moment().generation();
        String summary = summarise(forecast.settling.get(), runStart);
        if (generation == playback.snapshot().generation() || generation == runStart.generation()) {
            notifications.showResult(summary);
        } else {
            notifications.showResult(summary, new Choice("Go there", () -> playback.leapTo(generation)));
        }
    }

    private static String summarise(Settling settling, Moment runStart) {
        long generation = settling.moment().generation();
        long age = generation - runStart.generation();
        if (age == 0) {
            return switch (settling.fate()) {
                case DIED -> "There are no live cells.";
                case FROZEN -> "It never changes.";
                case REPEATS -> "It goes on for ever: everything on the board already repeats.";
            };
        }
        String when = " at generation " + Counts.grouped(generation)
                + (age == generation
                        ? ""
                        : ", " + Sentences.count(BigInteger.valueOf(age), "generation") + " after the last edit");
        String left = ", with a population of "
                + Counts.grouped(settling.moment().board().living().population()) + ".";
        return switch (settling.fate()) {
            case DIED -> "It dies out" + when + ".";
            case FROZEN -> "It stops changing" + when + left;
            case REPEATS -> "It settles" + when + left;
        };
    }
}
