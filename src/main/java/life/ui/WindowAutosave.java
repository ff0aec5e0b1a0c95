package life.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;
import life.store.Autosave;
import life.store.Settings;
import life.store.TabState;
import life.store.WindowState;
import life.text.Failures;
import life.ui.common.ApplicationServices;
import life.ui.common.Job;
import life.ui.common.Job.JobType;
import life.ui.common.Notification;
import life.ui.common.Notification.Choice;
import life.ui.common.Notifications;
import life.ui.discover.Discovery;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Hands the window's state to the {@link Autosave} every second, and once more before the window quits. */
final class WindowAutosave implements AutoCloseable {

    private final Stage stage;
    private final ApplicationServices application;
    private final Workspace workspace;
    private final Discovery discovery;
    private final Timeline timer = new Timeline(new KeyFrame(Duration.seconds(1), event -> tick()));
    private Settings settings;

    /** Removes the notice that says that writing fails. It is present while that is so. */
    private Optional<Runnable> removeWarning = Optional.empty();

    private boolean storedForQuitting;

    WindowAutosave(
            Stage stage, Settings loaded, ApplicationServices application, Workspace workspace, Discovery discovery) {
        this.stage = stage;
        this.settings = loaded;
        this.application = application;
        this.workspace = workspace;
        this.discovery = discovery;
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
    }

    /**
     * Stores the tabs for the next launch, with a progress bar. The window must stay open unless the future succeeds. It
     * fails if unsaved work could not be stored, and is cancelled if the user cancels or goes on working meanwhile.
     *
     * @param givenUp the tabs whose unsaved work is not to be kept
     */
    CompletableFuture<Void> storeForQuitting(Set<Document> givenUp) {
        List<TabState> tabs = new ArrayList<>();
        workspace.tabStates(true).forEach((document, tab) -> {
            (givenUp.contains(document) ? tab.withoutUnsavedWork() : Optional.of(tab)).ifPresent(tabs::add);
        });
        if (!tabs.isEmpty()) {
            workspace.lastTabs().replaceEarlierTabs();
        }
        WindowState state = new WindowState(presentSettings(), tabs, Optional.empty());
        List<Object> workBefore = workInProgress();
        timer.pause();
        CompletableFuture<Void> written = application
                .autosave()
                .flush(state)
                .handleAsync(
                        (done, failure) -> {
                            if (failure != null && state.hasUnsavedWork()) {
                                throw new CompletionException(failure);
                            }
                            if (!workInProgress().equals(workBefore)) {
                                throw new CancellationException();
                            }
                            return null;
                        },
                        Platform::runLater);
        Job job = new Job(JobType.SAVE, "Keeping your work for later", () -> -1, () -> written.cancel(false));
        return workspace.jobs().track(job, written).whenComplete((done, failure) -> {
            storedForQuitting = failure == null;
            timer.play();
        });
    }

    /** If the window was hidden without quitting, all its unsaved work is stored now. This waits for the disk. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // There is no window left to show a failure in.
    public void close() {
        timer.stop();
        if (!storedForQuitting) {
            application.autosave().flush(presentState(true));
        }
        application.autosave().close();
    }

    private void tick() {
        WindowState state = presentState(false);
        application.autosave().tick(state, failure -> Platform.runLater(() -> showOutcome(state, failure)));
    }

    /** Warns of the first failure of a series, and takes the warning away when a write succeeds. */
    private void showOutcome(WindowState state, Optional<Throwable> outcome) {
        Notifications notifications = workspace.notifications();
        Throwable failure = outcome.orElse(null);
        if (failure == null) {
            removeWarning.ifPresent(Runnable::run);
            removeWarning = Optional.empty();
        } else if (removeWarning.isEmpty()
                && timer.getStatus() == Animation.Status.RUNNING
                && (state.hasUnsavedWork() || Failures.isInternal(failure))) {
            Notification warning = notifications.ask(
                    "Your work cannot be kept for recovery, so save it yourself: " + Failures.describe(failure),
                    Choice.dismiss("OK"));
            removeWarning = Optional.of(() -> notifications.remove(warning));
        }
    }

    /** A value that changes when the user edits any tab or opens one. */
    private List<Object> workInProgress() {
        return workspace.documents().stream()
                .<Object>map(tab -> List.of(
                        tab.id(),
                        tab.playback().gameThread().latest().revision(),
                        tab.editing().pasteTool().isPlaced()))
                .toList();
    }

    private WindowState presentState(boolean exact) {
        return new WindowState(
                presentSettings(), List.copyOf(workspace.tabStates(exact).values()), discovery.unsavedResult());
    }

    /** A window that fills the screen keeps the size that it had before. */
    private Settings presentSettings() {
        boolean fillsScreen = stage.isMaximized() || stage.isFullScreen();
        settings = application
                .preferences()
                .toSettings(
                        fillsScreen ? settings.windowWidth() : stage.getWidth(),
                        fillsScreen ? settings.windowHeight() : stage.getHeight(),
                        stage.isMaximized());
        return settings;
    }
}
