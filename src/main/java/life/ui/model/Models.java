package life.ui.model;

import life.core.Board;
import life.game.Game;
import life.game.Simulation;
import life.store.Recovery;
import life.store.Settings;

/** The models of one window, wired together. */
public record Models(
        Simulation simulation,
        Options options,
        Notices notices,
        Jobs jobs,
        Player player,
        Camera camera,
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
    public static Models create(Settings settings, boolean random, Recovery recovery, Dialogs dialogs) {
        Board empty = Board.empty(BoardSetup.FIRST_EDGES);
        Simulation simulation = new Simulation(
                new Game(random ? BoardSetup.withSoup(empty, empty.edges().box(), settings.density()) : empty));
        Options options = Options.from(settings);
        Notices notices = new Notices();
        Jobs jobs = new Jobs();
        RecentFiles recent = new RecentFiles(options.recentFiles());
        Player player = new Player(simulation, options, notices, jobs);
        Camera camera = new Camera(player);
        BoardSetup setup = new BoardSetup(player, camera, options, notices);
        Pen pen = new Pen(player, camera);
        Selection selection = new Selection(player, pen, setup, options, notices);
        Hand hand = new Hand(player, camera, pen, selection, setup, notices);
        Saver saver = new Saver(player, recent, dialogs, jobs, notices);
        Opener opener = new Opener(player, camera, saver, recent, dialogs, jobs, notices);
        return new Models(
                simulation,
                options,
                notices,
                jobs,
                player,
                camera,
                setup,
                pen,
                selection,
                hand,
                saver,
                opener,
                new Transfers(selection, hand, opener, jobs, notices),
                new Exporter(player, camera, selection, options, recent, dialogs, jobs, notices),
                new Rescue(recovery, simulation, opener, saver, jobs, notices),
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
        rescue.close();
        jobs.close();
    }
}
