package life.ui.play;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import life.concurrent.Abandonable;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Automaton;
import life.game.Edit;
import life.game.Game;
import life.game.GameSnapshot;
import life.game.GameThread;
import life.game.GameThread.CancelPolicy;
import life.game.RunMonitor;
import life.game.StepScheduler;
import life.render.Zoom;
import life.text.Counts;
import life.text.Sentences;
import life.ui.common.Job;
import life.ui.common.Job.JobType;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import life.ui.common.Preferences;
import org.jspecify.annotations.Nullable;

/** Plays, pauses and rewinds a document's game, and sends it edits. Its futures complete on the JavaFX thread. */
public final class Playback implements AutoCloseable {

    /** At zoom 1:8 and closer, a period-2 oscillator still changes the picture. */
    private static final int MAX_ZOOM_LEVEL_FOR_BLINKERS = 3;

    private static final String CHANGING = "Changing the board";

    private final GameThread gameThread;
    private final ReadOnlyObjectWrapper<GameSnapshot> shown;
    private final Preferences preferences;
    private final Notifications notifications;
    private final Jobs jobs;
    private final StepScheduler scheduler = new StepScheduler();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyDoubleWrapper achievedRate = new ReadOnlyDoubleWrapper(Double.NaN);
    private final LongProperty stepSize = new SimpleLongProperty(1);
    private final ReadOnlyBooleanWrapper wholeSteps = new ReadOnlyBooleanWrapper();
    private final Subscription preferenceListeners;
    private boolean suspended;

    public Playback(GameThread gameThread, Preferences preferences, Notifications notifications, Jobs jobs) {
        this.gameThread = gameThread;
        this.preferences = preferences;
        this.notifications = notifications;
        this.jobs = jobs;
        this.shown = new ReadOnlyObjectWrapper<>(gameThread.latest());
        gameThread.onShow(shown::set);
        stepSize.subscribe(this::restartScheduler);
        this.preferenceListeners = Subscription.combine(
                preferences.engine().subscribe((old, choice) -> change(game -> game.setEngine(choice), () -> {})),
                preferences.rate().subscribe(() -> achievedRate.set(Double.NaN)));
    }

    public GameThread gameThread() {
        return gameThread;
    }

    public ReadOnlyObjectProperty<GameSnapshot> snapshotProperty() {
        return shown.getReadOnlyProperty();
    }

    /** The game as it is on screen. */
    public GameSnapshot snapshot() {
        return shown.get();
    }

    /**
     * The game once every edit and step requested so far has taken effect. Use this, not {@link #snapshot}, for anything
     * that saves, copies or examines the board. It does not wait for playing or for a leap.
     */
    public CompletableFuture<GameSnapshot> afterPendingCommands() {
        return hasPendingCommands() ? gameThread.post(game -> {}) : CompletableFuture.completedFuture(snapshot());
    }

    /** Passes {@link #afterPendingCommands()} on, and reports any failure. */
    public void afterPendingCommands(Consumer<GameSnapshot> next) {
        afterPendingCommands().thenAccept(next).exceptionally(pauseOnFailure());
    }

    public boolean hasPendingCommands() {
        return gameThread.hasPendingCommands();
    }

    public Board board() {
        return snapshot().board();
    }

    /** The box within the board's edges. */
    public Box grid() {
        return board().edges().box();
    }

    public ObservableValue<Edges> edgesProperty() {
        return snapshotProperty().map(snapshot -> snapshot.board().edges());
    }

    public ObservableValue<Automaton> automatonProperty() {
        return snapshotProperty().map(snapshot -> snapshot.board().automaton());
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    public boolean isRunning() {
        return running.get();
    }

    /** The measured generations a second, or NaN if that is not known yet. */
    public ReadOnlyDoubleProperty achievedRateProperty() {
        return achievedRate.getReadOnlyProperty();
    }

    /** The generations by which {@link #step} and {@link #stepBack} move. */
    public LongProperty stepSizeProperty() {
        return stepSize;
    }

    /** Whether playing moves by whole steps. The speed slider then counts steps, and not generations. */
    public ReadOnlyBooleanProperty wholeStepsProperty() {
        return wholeSteps.getReadOnlyProperty();
    }

    public void toggleWholeSteps() {
        wholeSteps.set(!wholeSteps.get());
        restartScheduler();
    }

    /** The wanted generations a second. */
    public double wantedRate() {
        return preferences.rate().get() * playingStep();
    }

    private long playingStep() {
        return wholeSteps.get() ? stepSize.get() : 1;
    }

    /** A title followed by the step size unless that is 1, such as "Step 30". */
    public ObservableValue<String> withStepSize(String title) {
        return stepSize.map(
                size -> size.longValue() == 1 ? title : title + " " + Sentences.roughly(size.doubleValue()));
    }

    /** The timeline calls this. It shows the latest board and, while playing, asks for the generations that are due. */
    public void tick(Zoom zoom) {
        boolean isIdle = gameThread.showLatest();
        if (!isIdle || !isRunning() || suspended || pauseIfOver()) {
            return;
        }
        long steps = scheduler.generationsDue(
                preferences.rate().get(), clock(), zoom.level() <= MAX_ZOOM_LEVEL_FOR_BLINKERS);
        if (steps > 0) {
            long size = playingStep();
            double seconds = scheduler.strideSeconds();
            gameThread
                    .runAhead(CancelPolicy.RUN_TO_END, (game, monitor) -> game.playSteps(steps, size, seconds, monitor))
                    .thenAccept(this::recordStride)
                    .exceptionally(pauseOnFailure());
        }
    }

    public void play() {
        if (!pauseIfEmpty()) {
            restartScheduler();
            running.set(true);
        }
    }

    public void pause() {
        running.set(false);
        restartScheduler();
        gameThread.returnToShown();
    }

    public void playOrPause() {
        if (isRunning()) {
            pause();
        } else {
            play();
        }
    }

    public void pauseOrStep() {
        if (isRunning()) {
            pause();
        } else {
            step();
        }
    }

    public void step() {
        if (!pauseIfEmpty()) {
            stepBy("Stepping", stepSize.get());
        }
    }

    public void stepBack() {
        stepBy("Stepping back", -stepSize.get());
    }

    public void reset() {
        seek("Resetting", CancelPolicy.RUN_TO_END, (game, monitor) -> game.reset());
    }

    /** Goes to a generation. A later edit or rewind cancels it, as when the history slider is dragged on. */
    public void scrubTo(long generation) {
        seek("Rewinding", CancelPolicy.CANCEL_IF_OVERTAKEN, (game, monitor) -> game.goTo(generation, monitor));
    }

    /** Goes to a generation at any distance, with a progress bar, showing the stages on the way. */
    public void leapTo(long generation) {
        pause();
        long from = generation < snapshot().generation()
                ? snapshot().history().first()
                : snapshot().generation();
        DoubleSupplier progress = () -> (gameThread.reached() - from) / Math.max(1.0, (double) (generation - from));
        CompletableFuture<Moment> leap = gameThread.runAhead(CancelPolicy.RESUME_IF_OVERTAKEN, (game, monitor) -> {
            game.goTo(generation, monitor);
            return game.now();
        });
        jobs.track(
                        new Job(
                                JobType.ORDINARY,
                                "Going to generation " + Counts.grouped(generation),
                                progress,
                                gameThread::cancel),
                        leap)
                .thenRun(gameThread::showLatest)
                .exceptionally(pauseOnFailure());
    }

    /** A handler for {@link CompletableFuture#exceptionally} that pauses and reports any failure except a cancellation. */
    public <T> Function<Throwable, @Nullable T> pauseOnFailure() {
        return failure -> {
            if (!Notifications.isCancellation(failure)) {
                pauseWithError(isRunning() ? "Paused" : "That did not work", failure);
            }
            return null;
        };
    }

    /** Pauses, and reports a failure as "subject: cause". */
    public void pauseWithError(String subject, Throwable failure) {
        pause();
        notifications.report(subject, failure);
    }

    /** Cancels any generations that are not on screen yet, so that the next commands all act on the same one. */
    public void stopRunningAhead() {
        gameThread.returnToShown();
    }

    /** Suspends playing without pausing, while the user draws or drags cells. */
    public void setSuspended(boolean suspend) {
        if (suspend != suspended) {
            suspended = suspend;
            restartScheduler();
            gameThread.returnToShown();
        }
    }

    /** Edits the board at the generation on screen, and reports any failure. */
    public void edit(Edit edit) {
        apply(edit).exceptionally(pauseOnFailure());
    }

    /** Like {@link #edit}, but returns the game as the edit left it, and leaves a failure to the caller. */
    public CompletableFuture<GameSnapshot> apply(Edit edit) {
        return changeAfter(
                edit.change(), (game, edited) -> game.edit(new Edit(edit.kind(), board -> edited, edit.gesture())));
    }

    /** Computes a value from the board, which Esc cancels if it takes long, and then changes the game with it. */
    public <T> void changeAfter(Function<Board, T> computation, BiConsumer<Game, T> change, Runnable next) {
        changeAfter(computation, change).thenRun(next).exceptionally(pauseOnFailure());
    }

    private <T> CompletableFuture<GameSnapshot> changeAfter(
            Function<Board, T> computation, BiConsumer<Game, T> change) {
        AtomicBoolean cancelled = new AtomicBoolean();
        return change(new Job(CHANGING, () -> cancelled.set(true)), game -> {
            Board board = game.now().board();
            change.accept(game, Abandonable.compute(() -> computation.apply(board), cancelled::get));
        });
    }

    /** Changes the game at the generation on screen, and then runs the next step or reports the failure. */
    public void change(Consumer<Game> change, Runnable next) {
        change(change).thenRun(next).exceptionally(pauseOnFailure());
    }

    /** Changes the game at the generation on screen. Returns the game as the change left it. */
    public CompletableFuture<GameSnapshot> change(Consumer<Game> change) {
        return change(new Job(JobType.UNCANCELLABLE, CHANGING, () -> -1, () -> {}), change);
    }

    private CompletableFuture<GameSnapshot> change(Job job, Consumer<Game> change) {
        notifications.clear();
        restartScheduler();
        return jobs.track(job, gameThread.send(CancelPolicy.RUN_TO_END, (game, monitor) -> change.accept(game)));
    }

    /** Changes the pattern's notes or file. Unlike {@link #change}, this does not cancel Go to Generation. */
    public CompletableFuture<GameSnapshot> changeMetadata(Consumer<Game> change) {
        return gameThread.post(change);
    }

    /** Frees the game's caches. */
    public void dropCaches() {
        gameThread.post(Game::dropCaches).exceptionally(pauseOnFailure());
    }

    @Override
    public void close() {
        preferenceListeners.unsubscribe();
        gameThread.close();
    }

    /** Pauses and says why, if playing on would change nothing. */
    private boolean pauseIfOver() {
        if (snapshot().generation() == Moment.MAX_GENERATION) {
            pause();
            notifications.showResult("Paused at the last generation that Life can count: a billion billion.");
            return true;
        }
        // Pause When Settled goes back to the exact generation at which the last cell died, so that case is left to it.
        boolean pausesWhenSettled = preferences.pauseWhenSettled().get()
                && !snapshot().runStart().board().isEmpty();
        return !pausesWhenSettled && pauseIfEmpty();
    }

    /** Pauses and says why, if the board is empty and neither its rule nor a later edit can bring a cell to life. */
    private boolean pauseIfEmpty() {
        boolean staysEmpty = !hasPendingCommands()
                && board().isEmpty()
                && !board().automaton().backgroundAt(1)
                && !board().automaton().fillsEmptySpace()
                && snapshot().history().isAfterAllEdits(snapshot().now());
        if (staysEmpty) {
            pause();
            notifications.showInfo(
                    snapshot().runStart().board().isEmpty()
                            ? "The board is empty, so nothing can grow. Draw some cells, or press Random."
                            : "Every cell has died, so the game has stopped. Press Reset to go back.");
        }
        return staysEmpty;
    }

    private void stepBy(String title, long generations) {
        seek(
                title,
                CancelPolicy.RUN_TO_END,
                (game, monitor) -> game.goTo(game.now().generation() + generations, monitor));
    }

    private void seek(String title, CancelPolicy policy, BiConsumer<Game, RunMonitor> command) {
        pause();
        jobs.track(new Job(title, gameThread::cancel), gameThread.send(policy, command))
                .exceptionally(pauseOnFailure());
    }

    private void recordStride(long steps) {
        scheduler.recordStride(steps, clock());
        achievedRate.set(isRunning() ? scheduler.achieved().orElse(Double.NaN) * playingStep() : Double.NaN);
    }

    private void restartScheduler() {
        scheduler.restart(clock());
        achievedRate.set(Double.NaN);
    }

    private static double clock() {
        return System.nanoTime() / 1e9;
    }
}
