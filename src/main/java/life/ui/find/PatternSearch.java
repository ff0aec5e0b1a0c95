package life.ui.find;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.find.Finder;
import life.find.Problem;
import life.format.Description;
import life.format.Pattern;
import life.game.ChangeKind;
import life.game.piece.PasteMode;
import life.game.piece.Placement;
import life.text.Failures;
import life.text.Sentences;
import life.ui.common.ApplicationServices;
import life.ui.common.Job.JobType;
import life.ui.common.Notifications;
import life.ui.common.Speed;
import life.ui.edit.PasteTool;
import life.ui.edit.PasteTool.Piece;
import life.ui.edit.Selection;
import life.ui.find.FindOrder.Plan;
import life.ui.play.Playback;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The window's one search for a pattern to order. It runs as a job of the tab that was active, so Esc stops it. */
public final class PatternSearch {
    /** The generations a second at which a parent is played, so that each can be seen. */
    private static final double PARENT_RATE = 2;

    private final Workspace workspace;
    private final Speed speed;
    private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper("");

    /** The plan whose result was shown last, which Next goes on with. */
    private final ReadOnlyObjectWrapper<Optional<Started>> lastFound = new ReadOnlyObjectWrapper<>(Optional.empty());

    private Optional<Placement> lastFloated = Optional.empty();

    /** The latest search, up to the moment when its result is on screen. */
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(null);

    private record Started(Plan plan, Document origin) {}

    public PatternSearch(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.speed = application.preferences().speed();
        workspace.active().onSwitch(() -> {
            if (latest.isDone()) {
                status.set("");
            }
        });
    }

    /** What the search is doing, or how it ended. An ending is cleared when the user goes to another tab. */
    ObservableValue<String> statusProperty() {
        return status.getReadOnlyProperty();
    }

    ObservableValue<Boolean> hasNext() {
        return lastFound.map(Optional::isPresent);
    }

    /** Stops any search, and forgets its result. */
    void reset() {
        workspace.documents().forEach(tab -> tab.jobs().abandon(JobType.FIND_PATTERN));
        lastFound.set(Optional.empty());
        status.set("");
    }

    void start(FindOrder order) {
        reset();
        Document tab = workspace.activeDocument();
        tab.playback().pause();
        tab.editing().putDownPiece();
        Selection selection = tab.editing().selection();
        Function<Board, Optional<Box>> area = selection.areaOnBoard();
        latest = selection
                .cells()
                .thenCompose(selected -> tab.playback()
                        .afterPendingCommands()
                        .thenCompose(snapshot -> tab.jobs()
                                .start(
                                        JobType.FIND_PATTERN,
                                        "Searching",
                                        progress ->
                                                order.plan(snapshot.now(), selected, area.apply(snapshot.board())))))
                .thenCompose(plan -> find(new Started(plan, tab), true))
                .exceptionally(this::report);
    }

    void next() {
        lastFound.get().ifPresent(started -> {
            reset();
            latest = find(started, false).exceptionally(this::report);
        });
    }

    private CompletableFuture<Void> find(Started started, boolean isFirst) {
        Finder finder = started.plan.finder();
        String other = isFirst ? "" : "other ";
        String where = started.origin.playback().board().edges().isInfinite() ? "" : ", on a board without edges";
        return workspace
                .jobs()
                .start(JobType.FIND_PATTERN, "Searching", progress -> {
                    CancellationToken token = CancellationToken.threadInterrupt();
                    AtomicReference<Problem> announced = new AtomicReference<>();
                    return finder.next(() -> {
                        if (announced.getAndSet(finder.current()) != finder.current()) {
                            String words = "Looking for one " + finder.current().limits() + "…"
                                    + noneSoFar(finder, other, where);
                            Platform.runLater(() -> showProgress(words));
                        }
                        return token.isCancelled();
                    });
                })
                .thenAccept(found -> {
                    status.set(
                            found.isPresent()
                                    ? wordsFor(started.plan)
                                    : noneSoFar(finder, other, where).strip());
                    found.ifPresent(solution -> show(solution, started, isFirst));
                    lastFound.set(found.map(solution -> started));
                });
    }

    private void showProgress(String words) {
        if (!latest.isDone()) {
            status.set(words);
        }
    }

    /** Every search is on the infinite plane, so its proof says nothing of a board with edges. */
    private static String noneSoFar(Finder finder, String other, String where) {
        return finder.ruledOut()
                .map(problem -> " Proved: there is no " + other + problem.goal() + " " + problem.limits() + where + ".")
                .orElse("");
    }

    private static String wordsFor(Plan plan) {
        String found = "Found one " + plan.finder().current().limits() + ".";
        return switch (plan.order().job()) {
            case BACKWARDS -> found + " Press Play to see your cells appear.";
            case GLIDERS -> "Found one. Press Play to see the gliders crash.";
            default -> found;
        };
    }

    private @Nullable Void report(Throwable failure) {
        status.set(
                Notifications.isCancellation(failure)
                        ? "Stopped before anything was found."
                        : "Cannot search: " + Failures.describe(failure) + ".");
        return null;
    }

    private void show(Moment solution, Started started, boolean isFirst) {
        Board cells = solution.board().minus(started.plan.without());
        Document origin = started.origin;
        boolean isOpen = workspace.documents().contains(origin);
        Pattern pattern = new Pattern(solution, new Description(title(started.plan), "", List.of()));
        FindOrder order = started.plan.order();
        if (isOpen
                && started.plan.floats()
                && cells.erased(origin.playback().grid()).isEmpty()) {
            workspace.activate(origin);
            floatInPlace(cells, origin.editing().pasteTool());
        } else if (isOpen && order.job() == DiscoverJob.BACKWARDS && isBlankExercise(origin)) {
            // A challenge is judged in its own tab. Undo brings the drawing back.
            workspace.activate(origin);
            origin.editing().selection().clear();
            origin.playback()
                    .change(
                            game -> game.replacePattern(ChangeKind.OPEN, Pattern.of(cells)),
                            () -> pauseAt(order.generations(), origin.playback()));
        } else {
            if (isFirst) {
                workspace.tabs().newTab();
            }
            latest = workspace
                    .patternOpener()
                    .openInTab(pattern)
                    .thenAccept(tab -> {
                        if (order.job() == DiscoverJob.BACKWARDS) {
                            speed.setTemporarily(PARENT_RATE);
                            pauseAt(solution.generation() + order.generations(), tab.playback());
                        }
                    })
                    .exceptionally(workspace.notifications().reportAs("Cannot open"));
        }
    }

    private static boolean isBlankExercise(Document tab) {
        return tab.practice()
                .filter(practice -> practice.exercise().puzzle().given().isEmpty())
                .isPresent();
    }

    private static String title(Plan plan) {
        String goal = plan.finder().current().goal().replaceFirst(" that .*", "");
        return plan.order().job() == DiscoverJob.SPACESHIP ? goal : Sentences.capitalised(goal);
    }

    /** It replaces the last result if that still floats. Any other piece is put down first. */
    private void floatInPlace(Board cells, PasteTool pasteTool) {
        Box bounds = cells.bounds().orElseThrow();
        if (pasteTool.piece().map(Piece::first).equals(lastFloated)) {
            pasteTool.cancel();
        }
        pasteTool.startPaste(cells);
        pasteTool.modeProperty().set(PasteMode.ADD);
        lastFloated = pasteTool.piece().map(Piece::first);
        pasteTool.change(
                ChangeKind.MOVE,
                placement -> placement.movedBy(
                        bounds.x() - placement.area().x(),
                        bounds.y() - placement.area().y()));
        pasteTool.place();
    }

    /** What a parent turns into lasts for one generation, so playing pauses there for as long as the tab has that parent. */
    private static void pauseAt(long generation, Playback playback) {
        Moment parent = playback.snapshot().runStart();
        playback.snapshotProperty().subscribe((before, now) -> {
            if (playback.isRunning()
                    && now.runStart().equals(parent)
                    && before.generation() < generation
                    && now.generation() >= generation) {
                playback.pause();
                playback.scrubTo(generation);
            }
        });
    }
}
