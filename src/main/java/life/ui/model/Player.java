package life.ui.model;

import java.util.Optional;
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
import life.game.Game;
import life.game.Journey;
import life.game.Pace;
import life.game.Simulation;
import life.game.Simulation.Manner;
import life.game.Snapshot;
import life.render.Zoom;
import life.text.Counts;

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
        this.link = new GameLink(simulation, failure -> stop(isRunning() ? "Paused" : "Not done", failure));
        options.engine().subscribe((old, choice) -> change(game -> game.use(choice), () -> {}));
        options.rate().subscribe(() -> achievedRate.set(Double.NaN));
    }

    public ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
        return link.seen();
    }

    /** The game as the user sees it. */
    public Snapshot snapshot() {
        return link.seen().get();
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
            link.runAhead((game, journey) -> stride(game, due, journey), this::learn, () -> {});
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
        Runnable ended =
                jobs.track(new Job("Going to generation " + Counts.grouped(generation), progress, simulation::cancel));
        link.runAhead(
                (game, journey) -> {
                    game.goTo(generation, journey);
                    return true;
                },
                done -> link.refresh(),
                ended);
    }

    /** Pauses because something went wrong. */
    public void stop(String subject, Throwable failure) {
        pause();
        notices.report(subject, failure);
    }

    /** Holds the game still without pausing it, while the user's hand is on the board. */
    void hold(boolean hold) {
        if (hold != held) {
            held = hold;
            restartPace();
            link.returnToSeen();
        }
    }

    /** Changes the game at the moment that the user sees. The last step follows, even after a failure. */
    void change(Consumer<Game> change, Runnable atLast) {
        notices.clear();
        restartPace();
        Runnable ended = jobs.track(new Job("Changing the board", Job.UNKNOWN_PROGRESS, Optional.empty()));
        link.send(Manner.FINISHES, (game, journey) -> change.accept(game), () -> {
            ended.run();
            atLast.run();
        });
    }

    /** Gets the engine ready for a board that has just been opened. If that fails, the first step will say why. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void prepare() {
        simulation.submit(Manner.GIVES_WAY, (game, journey) -> {
            game.prepare(journey);
            return true;
        });
    }

    /** Tells the game something that does not change its board, without disturbing a leap. */
    void note(Consumer<Game> note, Runnable atLast) {
        link.post(note, atLast);
    }

    private void wind(String title, Manner manner, BiConsumer<Game, Journey> command) {
        pause();
        link.send(manner, command, jobs.track(new Job(title, Job.UNKNOWN_PROGRESS, simulation::cancel)));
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
