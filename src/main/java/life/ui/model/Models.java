package life.ui.model;

import javafx.application.Platform;
import life.core.Board;
import life.game.Game;
import life.game.Simulation;
import life.store.Autosave;
import life.store.Folders;
import life.store.Recovery;
import life.store.Settings;
import life.text.Failures;
import life.ui.model.Notice.Choice;

/** The models of one window, wired together. */
public record Models(
        Simulation simulation,
        Autosave autosave,
        Options options,
        Notices notices,
        Jobs jobs,
        Player player,
        Camera camera,
        Undo undo,
        BoardSetup setup,
        Pen pen,
        Selection selection,
        Hand hand,
        Saver saver,
        Opener opener,
        Transfers transfers,
        Exporter exporter,
        Rescue rescue,
        SettlingWatch settling,
        Questions questions,
        CensusTaker census,
        Spotter spotter,
        Notes notes)
        implements AutoCloseable {

    /** Models of a paused game on a board with walls, which is random or else empty. */
    public static Models create(Settings settings, boolean random, Folders folders, Dialogs dialogs) {
        Board empty = Board.empty(BoardSetup.FIRST_EDGES);
        Options options = Options.from(settings);
        Notices notices = new Notices();
        Jobs jobs = new Jobs();
        Autosave autosave = new Autosave(
                folders,
                failure -> Platform.runLater(() -> notices.ask(
                        "This board cannot be kept for recovery, so save it yourself: " + Failures.describe(failure),
                        new Choice("OK", () -> {}))));
        Simulation simulation = new Simulation(
                new Game(random ? BoardSetup.withSoup(empty, empty.edges().box(), settings.density()) : empty),
                snapshot -> autosave.update(snapshot.work()));
        RecentFiles recent = new RecentFiles(options.recentFiles());
        Player player = new Player(simulation, options, notices, jobs);
        Camera camera = new Camera(player);
        Undo undo = new Undo(player, camera);
        BoardSetup setup = new BoardSetup(player, camera, undo, options, notices);
        Pen pen = new Pen(player, camera);
        Selection selection = new Selection(player, pen, setup, options, notices);
        Hand hand = new Hand(player, camera, pen, selection, setup, notices);
        Saver saver = new Saver(player, autosave, recent, dialogs, jobs, notices);
        Opener opener = new Opener(player, camera, saver, recent, dialogs, jobs, notices);
        return new Models(
                simulation,
                autosave,
                options,
                notices,
                jobs,
                player,
                camera,
                undo,
                setup,
                pen,
                selection,
                hand,
                saver,
                opener,
                new Transfers(player, selection, hand, opener, jobs, notices),
                new Exporter(player, camera, selection, options, recent, dialogs, jobs, notices),
                new Rescue(new Recovery(folders), autosave, opener, saver, jobs, notices),
                new SettlingWatch(player, options, notices),
                new Questions(player, selection, jobs, notices),
                new CensusTaker(player),
                new Spotter(player, pen, selection, jobs, notices),
                new Notes(player));
    }

    @Override
    public void close() {
        simulation.close();
        settling.close();
        census.close();
        spotter.close();
        autosave.close();
        jobs.close();
    }
}
