package life.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import life.core.Board;
import life.game.BoardEdits;
import life.game.GameSnapshot;
import life.io.OperatingSystem;
import life.store.Settings;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.Keyboard;
import life.ui.common.ApplicationServices;
import life.ui.common.Preferences;
import life.ui.discover.Discovery;
import life.ui.edit.BoardEditor;
import life.ui.play.Playback;
import life.ui.rules.RuleChooser;
import life.ui.script.Scripts;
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
    private final Scripts scripts;
    private final WindowAutosave autosave;
    private boolean quitting;

    /** Opens the window on what the command line named, or else on a random board that is already playing. */
    MainWindow(Stage stage, Settings settings, ApplicationServices application, List<String> arguments) {
        Board empty = Board.empty(BoardEditor.FIRST_EDGES);
        Board first = !arguments.isEmpty()
                ? empty
                : BoardEdits.withSoup(empty, empty.edges().box(), Settings.DEFAULT.density());
        this.stage = stage;
        this.application = application;
        this.workspace = new Workspace(application, first);
        this.discovery = new Discovery(workspace, application);
        this.scripts = new Scripts(workspace, application);
        this.autosave = new WindowAutosave(stage, settings, application, workspace, discovery);
        preferences()
                .dark()
                .subscribe(dark -> Application.setUserAgentStylesheet(
                        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
        stage.setScene(scene());
        stage.getIcons().setAll(new Image(resource("icon.png")));
        ObservableValue<GameSnapshot> shown =
                workspace.active().map(Document::playback).observe(Playback::snapshotProperty);
        stage.titleProperty()
                .bind(Bindings.createStringBinding(() -> title(shown.getValue()), shown, workspace.documents()));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        stage.setOnHidden(event -> close());
        WindowSize.restore(stage, settings);
        if (arguments.isEmpty()) {
            playAtWatchableRate();
        }
        stage.show();
        stage.getScene().lookup("#board").requestFocus();
        workspace.patternOpener().openArguments(arguments, () -> offerEarlierWork(!arguments.isEmpty()));
    }

    private void offerEarlierWork(boolean onlyUnsaved) {
        workspace
                .lastTabs()
                .offer(onlyUnsaved)
                .thenAccept(discovery::recover)
                .exceptionally(workspace.notifications().reportAs("Cannot look for earlier work"));
    }

    /** Pauses with a notification. Any thread may call it. */
    void reportUnexpected(Throwable failure) {
        Platform.runLater(() -> workspace.activeDocument().playback().pauseWithError("Something went wrong", failure));
    }

    Workspace workspace() {
        return workspace;
    }

    Scripts scripts() {
        return scripts;
    }

    Preferences preferences() {
        return application.preferences();
    }

    private void playAtWatchableRate() {
        double rate = preferences().rate().get();
        if (rate < SLOWEST_FIRST_RATE || rate > FASTEST_FIRST_RATE) {
            preferences().speed().setTemporarily(Settings.DEFAULT.rate());
        }
        workspace.activeDocument().playback().play();
    }

    private Scene scene() {
        CommandHandlers commands = new CommandHandlers();
        new WindowCommands(commands, workspace, preferences(), discovery).defineAll();
        scripts.defineCommands(commands);
        commands.of(Command.QUIT).does(this::quit);
        RuleChooser ruleChooser = new RuleChooser(workspace, application);
        commands.of(Command.FULL_SCREEN)
                .does(() -> stage.setFullScreen(!stage.isFullScreen()))
                .tickedWhen(stage.fullScreenProperty());
        commands.of(Command.CANCEL).does(this::cancel);
        Parent content =
                new ViewLoader(application, workspace, commands, ruleChooser, discovery, scripts).load("main.fxml");
        Scene scene = new Scene(new FullScreen(stage, content));
        scene.getStylesheets().add(resource("life.css"));
        new Keyboard(command -> runKey(command, commands), OperatingSystem.current()).listenTo(scene);
        return scene;
    }

    /** Esc leaves full screen only once there is nothing else for it to cancel. */
    private void cancel() {
        if (!workspace.activeDocument().cancel() && !scripts.cancel()) {
            stage.setFullScreen(false);
        }
    }

    /** Keys do nothing in the middle of a stroke, because its two halves could end up on different boards. */
    private void runKey(Command command, CommandHandlers commands) {
        if (!scripts.allows(command)) {
            if (command == Command.CANCEL) {
                scripts.cancel();
            }
        } else if (command == Command.CANCEL
                || !workspace.activeDocument().editing().drawTool().isDrawingFreehand()) {
            commands.of(command).run();
        }
    }

    /** A request that arrives while another is being handled is ignored. */
    private void quit() {
        if (!quitting) {
            quitting = true;
            scripts.stop()
                    .thenCompose(stopped -> discovery.confirmLosingSearch())
                    .thenCompose(confirmed -> workspace.tabs().confirmQuitting())
                    .thenCompose(autosave::storeForQuitting)
                    .thenRun(stage::hide)
                    .whenComplete((closed, failure) -> quitting = failure == null)
                    .exceptionally(failure -> workspace
                            .notifications()
                            .<Void>reportAs("Life stays open, because your work could not be kept")
                            .apply(failure));
        }
    }

    /** The window is hidden by now, so this may wait for files to be written. */
    private void close() {
        scripts.close();
        autosave.close();
        discovery.close();
        workspace.close();
        application.close();
    }

    private String title(GameSnapshot snapshot) {
        Document document = workspace.activeDocument();
        String name = document.practice().isPresent() ? workspace.nameOf(document) : Document.nameOf(snapshot);
        if (document.hasUnsavedWork(snapshot)) {
            return "• " + workspace.nameOf(document) + " – Life";
        }
        return name.isBlank() ? "Life" : name + " – Life";
    }

    private static String resource(String name) {
        return String.valueOf(MainWindow.class.getResource(name));
    }
}
