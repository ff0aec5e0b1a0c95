package life.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Arrays;
import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import life.core.Board;
import life.game.BoardEdits;
import life.game.GameSnapshot;
import life.store.AppDirectories;
import life.store.Settings;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.command.Keyboard;
import life.ui.command.OperatingSystem;
import life.ui.discover.Discovery;
import life.ui.discover.SearchCommands;
import life.ui.edit.BoardActions;
import life.ui.playback.Playback;
import life.ui.service.ApplicationServices;
import life.ui.service.Dialogs;
import life.ui.service.Preferences;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Creates the application's services, the workspace and the scene, and closes them when the user quits. */
final class MainWindow {

    /** The rates, in generations a second, at which a random board looks lively and lasts for a while. */
    private static final double SLOWEST_FIRST_RATE = 5;

    private static final double FASTEST_FIRST_RATE = 30;

    private final Stage stage;
    private final ApplicationServices application;
    private final Workspace workspace;
    private final Discovery discovery;
    private final SettingsAutosave settingsAutosave;
    private boolean quitting;

    /** Opens the window on what the command line named, or else on a random board that is already playing. */
    MainWindow(Stage stage, Settings settings, AppDirectories directories, Dialogs dialogs, List<String> arguments) {
        Board empty = Board.empty(BoardActions.FIRST_EDGES);
        Board first = !arguments.isEmpty()
                ? empty
                : BoardEdits.withSoup(empty, empty.edges().box(), Settings.DEFAULT.density());
        this.stage = stage;
        this.application = new ApplicationServices(settings, dialogs, directories);
        this.workspace = new Workspace(application, first);
        this.discovery = new Discovery(workspace, application);
        this.settingsAutosave = new SettingsAutosave(stage, application.preferences(), settings, directories);
        preferences()
                .dark()
                .subscribe(dark -> Application.setUserAgentStylesheet(
                        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
        stage.setScene(scene());
        stage.getIcons().setAll(new Image(resource("icon.png")));
        stage.titleProperty()
                .bind(workspace
                        .active(Document::playback)
                        .observe(Playback::snapshotProperty)
                        .map(this::title));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        stage.setOnHidden(event -> close());
        WindowSize.restore(stage, settings);
        if (arguments.isEmpty()) {
            playAtWatchableRate();
        } else {
            workspace.openActions().openArguments(arguments);
        }
        stage.show();
        stage.getScene().lookup("#board").requestFocus();
        workspace.lastTabs().lookUp(arguments.isEmpty());
        discovery.recover();
        if (arguments.isEmpty()) {
            workspace.recoveredBoards().showIfAny();
        } else {
            workspace.recoveredBoards().mentionIfAny();
        }
    }

    /** Pauses with a notification, and prints one line for a bug report. Any thread may call it. */
    void reportUnexpected(Throwable failure) {
        String origin = Arrays.stream(failure.getStackTrace())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        System.err.println("life: " + failure + origin);
        Platform.runLater(() -> workspace
                .activeDocument()
                .playback()
                .pauseWithError("Something went wrong, but the board is safe", failure));
    }

    Workspace workspace() {
        return workspace;
    }

    Preferences preferences() {
        return application.preferences();
    }

    private void playAtWatchableRate() {
        double rate = preferences().rate().get();
        if (rate < SLOWEST_FIRST_RATE || rate > FASTEST_FIRST_RATE) {
            preferences().rate().set(Settings.DEFAULT.rate());
        }
        workspace.activeDocument().playback().play();
    }

    private Scene scene() {
        Actions actions = new Actions(workspace, preferences());
        actions.of(Command.QUIT).does(this::quit);
        SearchCommands.define(actions, discovery);
        Scene scene = new Scene(new ViewLoader(workspace, application, actions, discovery).load("main.fxml"));
        scene.getStylesheets().add(resource("life.css"));
        new Keyboard(command -> actions.of(command).run(), OperatingSystem.current()).listenTo(scene);
        return scene;
    }

    /** A request that arrives while another is being handled is ignored. */
    private void quit() {
        if (!quitting) {
            quitting = true;
            discovery
                    .confirmLosingSearch()
                    .thenCompose(confirmed -> workspace.tabActions().confirmQuitting())
                    .thenRun(discovery::end)
                    .thenRun(stage::hide)
                    .whenComplete((closed, failure) -> quitting = failure == null)
                    .exceptionally(workspace.activeDocument().notifications().reportAs("Cannot quit"));
        }
    }

    /** The window is hidden by now, so this may wait for files to be written. */
    private void close() {
        settingsAutosave.close();
        discovery.close();
        workspace.close();
        application.close();
    }

    private String title(GameSnapshot snapshot) {
        String name = Document.nameOf(snapshot);
        if (Document.hasUnsavedWork(snapshot)) {
            return "• " + workspace.nameOf(workspace.activeDocument()) + " – Life";
        }
        return name.isBlank() ? "Life" : name + " – Life";
    }

    private static String resource(String name) {
        return String.valueOf(MainWindow.class.getResource(name));
    }
}
