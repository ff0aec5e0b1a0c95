package life.ui.model;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import life.core.Board;
import life.core.Moment;
import life.game.Edit;
import life.game.Game;
import life.game.Journey;
import life.game.Pace;
import life.game.Simulation;
import life.game.Simulation.Manner;
import life.game.Snapshot;
import life.render.Zoom;
import life.text.Counts;
import org.jspecify.annotations.Nullable;

/** Plays, pauses and winds the game. */
public final class Player {

    /** A stride is cut short after this many seconds, so that the picture moves on when a pattern turns difficult. */
    private static final double LONGEST_STRIDE = 1;

    /** Up to 1:8, a blinker changes the picture. */
    private static final int FARTHEST_BLINKERS = 3;

    private record Stride(long generations, double seconds) {}

    private final Simulation simulation;
    private final GameLink link;
    private final Options options;
    private final Notices notices;
    private final Jobs jobs;
    private final Pace pace = new Pace();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyDoubleWrapper achievedRate = new ReadOnlyDoubleWrapper(Double.NaN);
    private boolean held;

    Player(Simulation simulation, Options options, Notices notices, Jobs jobs) {
        this.simulation = simulation;
        this.options = options;
        this.notices = notices;
        this.jobs = jobs;
        this.link = new GameLink(simulation);
        options.engine()
                .subscribe((old, choice) -> change(game -> game.use(choice)).exceptionally(this::fail));
        options.rate().subscribe(() -> achievedRate.set(Double.NaN));
    }

    public ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
        return link.seen();
    }

    /** The game as the user sees it. */
    public Snapshot snapshot() {
        return link.seen().get();
    }

    /**
     * The game once every edit and step requested so far has taken effect. Use this, not {@link #snapshot}, for anything
     * that saves, copies or examines the board. It does not wait for playing or for a leap.
     */
    public CompletableFuture<Snapshot> afterPendingCommands() {
        return link.afterPendingCommands();
    }

    public boolean hasPendingCommands() {
        return link.hasPendingCommands();
    }

    public Board board() {
        return snapshot().board();
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    public boolean isRunning() {
        return running.get();
    }

    /** The generations a second of late, or NaN if that is not known. */
    public ReadOnlyDoubleProperty achievedRateProperty() {
        return achievedRate.getReadOnlyProperty();
    }

    /** Called once a frame: takes the latest snapshot and, if nothing is outstanding, asks for what is due. */
    public void tick(Zoom zoom) {
        if (!link.refresh() || !isRunning() || held) {
            return;
        }
        if (snapshot().generation() == Moment.MAX_GENERATION) {
            pause();
            notices.answer("Paused at the last generation: the limit is 10^18.");
            return;
        }
        long due = pace.due(options.rate().get(), clock(), zoom.level() <= FARTHEST_BLINKERS);
        if (due > 0) {
            link.runAhead(Manner.FINISHES, (game, journey) -> stride(game, due, journey))
                    .thenAccept(this::learn)
                    .exceptionally(this::fail);
        }
    }

    public void play() {
        restartPace();
        running.set(true);
    }

    public void pause() {
        running.set(false);
        restartPace();
        link.returnToSeen();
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
        wind("Stepping", Manner.FINISHES, (game, journey) -> game.advance(1, journey));
    }

    public void stepBack() {
        wind(
                "Stepping back",
                Manner.FINISHES,
                (game, journey) -> game.goTo(game.now().generation() - 1, journey));
    }

    public void reset() {
        wind("Resetting", Manner.FINISHES, (game, journey) -> game.reset());
    }

    /** Goes to a generation, unless asked for another first. */
    public void scrubTo(long generation) {
        wind("Rewinding", Manner.GIVES_WAY, (game, journey) -> game.goTo(generation, journey));
    }

    /** Goes to a generation however far off, showing stages on the way. */
    public void leapTo(long generation) {
        pause();
        long from = generation < snapshot().generation()
                ? snapshot().history().first()
                : snapshot().generation();
        DoubleSupplier progress = () -> (simulation.reached() - from) / Math.max(1.0, (double) (generation - from));
        CompletableFuture<Moment> leap = link.runAhead(Manner.RESUMES, (game, journey) -> {
            game.goTo(generation, journey);
            return game.now();
        });
        jobs.track(
                        Job.cancellable(
                                "Going to generation " + Counts.grouped(generation), progress, simulation::cancel),
                        leap)
                .thenRun(link::refresh)
                .exceptionally(this::fail);
    }

    /** Pauses and reports a failed command. Pass it to {@link CompletableFuture#exceptionally}. */
    <T> @Nullable T fail(Throwable failure) {
        if (!Notices.isCancellation(failure)) {
            stop(isRunning() ? "Paused" : "Not done", failure);
        }
        return null;
    }

    /** Pauses because something went wrong. */
    public void stop(String subject, Throwable failure) {
        pause();
        notices.report(subject, failure);
    }

    /** Cancels any generations that are not on screen yet, so that the next commands all act on the same one. */
    void stopRunningAhead() {
        link.returnToSeen();
    }

    /** Holds the game still without pausing it, while the user's hand is on the board. */
    void hold(boolean hold) {
        if (hold != held) {
            held = hold;
            restartPace();
            link.returnToSeen();
        }
    }

    /** Edits the board at the generation on screen, and reports any failure. */
    void edit(Edit edit) {
        change(game -> game.edit(edit)).exceptionally(this::fail);
    }

    /** Changes the game at the generation on screen. Returns the game as the change left it. */
    CompletableFuture<Snapshot> change(Consumer<Game> change) {
        notices.clear();
        restartPace();
        return jobs.track(
                Job.uncancellable("Changing the board"),
                link.send(Manner.FINISHES, (game, journey) -> change.accept(game)));
    }

    /** Gets the engine ready for a board that has just been opened. If that fails, the first step will say why. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void prepare() {
        simulation.submit(Manner.GIVES_WAY, (game, journey) -> {
            game.prepare(journey);
            return true;
        });
    }

    /** Changes the pattern's notes or file. Unlike {@link #change}, this lets a leap go on. */
    CompletableFuture<Snapshot> note(Consumer<Game> note) {
        return link.post(note);
    }

    private void wind(String title, Manner manner, BiConsumer<Game, Journey> command) {
        pause();
        jobs.track(Job.cancellable(title, Job.UNKNOWN_PROGRESS, simulation::cancel), link.send(manner, command))
                .exceptionally(this::fail);
    }

    private static Stride stride(Game game, long generations, Journey journey) {
        double start = clock();
        long from = game.now().generation();
        game.advance(generations, () -> journey.isCancelled() || (generations > 1 && clock() > start + LONGEST_STRIDE));
        return new Stride(game.now().generation() - from, clock() - start);
    }

    private void learn(Stride stride) {
        pace.done(stride.generations, stride.seconds, clock());
        achievedRate.set(isRunning() ? pace.achieved().orElse(Double.NaN) : Double.NaN);
    }

    private void restartPace() {
        pace.restart(clock());
        achievedRate.set(Double.NaN);
    }

    private static double clock() {
        return System.nanoTime() / 1e9;
    }
}
