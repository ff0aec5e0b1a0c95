package life.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Arrays;
import java.util.Optional;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import life.core.Board;
import life.game.BoardEdits;
import life.game.GameSnapshot;
import life.store.AppDirectories;
import life.store.Recovery;
import life.store.Settings;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.command.Keyboard;
import life.ui.command.OperatingSystem;
import life.ui.edit.BoardActions;
import life.ui.playback.Playback;
import life.ui.service.ApplicationServices;
import life.ui.service.Dialogs;
import life.ui.service.Preferences;
import life.ui.workspace.Document;
import life.ui.workspace.RecoveryPrompt;
import life.ui.workspace.Workspace;

/** Creates the application's services, the workspace and the scene, and closes them when the user quits. */
final class MainWindow {

    private final Stage stage;
    private final ApplicationServices application;
    private final Workspace workspace;
    private final SettingsAutosave settingsAutosave;
    private boolean quitting;

    /** Opens the window on what the command line named, or else on a random board that is already playing. */
    MainWindow(Stage stage, Settings settings, AppDirectories directories, Dialogs dialogs, Optional<String> argument) {
        Board empty = Board.empty(BoardActions.FIRST_EDGES);
        Board first = argument.isPresent()
                ? empty
                : BoardEdits.withSoup(empty, empty.edges().box(), settings.density());
        this.stage = stage;
        this.application = new ApplicationServices(settings, dialogs, directories);
        this.workspace = new Workspace(application, first);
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
                        .map(MainWindow::title));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        stage.setOnHidden(event -> close());
        WindowSize.restore(stage, settings);
        argument.ifPresentOrElse(
                workspace.openActions()::openArgument,
                workspace.activeDocument().playback()::play);
        stage.show();
        stage.getScene().lookup("#board").requestFocus();
        new RecoveryPrompt(workspace.activeDocument(), workspace.openActions())
                .offerBoardsFrom(new Recovery(directories));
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

    private Scene scene() {
        Actions actions = new Actions(workspace, preferences());
        actions.of(Command.QUIT).does(this::quit);
        Scene scene = new Scene(new ViewLoader(workspace, application, actions).load("main.fxml"));
        scene.getStylesheets().add(resource("life.css"));
        new Keyboard(command -> actions.of(command).run(), OperatingSystem.current()).listenTo(scene);
        return scene;
    }

    /** A request that arrives while another is being handled is ignored. */
    private void quit() {
        if (!quitting) {
            quitting = true;
            workspace
                    .confirmClosing()
                    .thenRun(stage::hide)
                    .whenComplete((closed, failure) -> quitting = failure == null)
                    .exceptionally(workspace.activeDocument().notifications().reportAs("Cannot quit"));
        }
    }

    /** The window is hidden by now, so this may wait for files to be written. */
    private void close() {
        settingsAutosave.close();
        workspace.close();
        application.close();
    }

    private static String title(GameSnapshot snapshot) {
        String name = snapshot.file()
                .map(file -> String.valueOf(file.path().getFileName()))
                .orElse(snapshot.description().name());
        return name.isBlank() ? "Life" : (snapshot.isModified() ? "• " : "") + name + " – Life";
    }

    private static String resource(String name) {
        return String.valueOf(MainWindow.class.getResource(name));
    }
}
