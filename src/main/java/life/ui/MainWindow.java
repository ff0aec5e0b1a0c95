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
import life.game.GameSnapshot;
import life.store.AppDirectories;
import life.store.Settings;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.command.Keyboard;
import life.ui.service.Dialogs;
import life.ui.workspace.Models;

/** One window, from opening to closing. */
final class MainWindow {

    private final Stage stage;
    private final Models models;
    private final SettingsAutosave settingsAutosave;
    private boolean quitting;

    /** Opens the window on what the command line named, or else on a random board that is already playing. */
    MainWindow(Stage stage, AppDirectories directories, Dialogs dialogs, Optional<String> argument) {
        Settings settings = Settings.load(directories);
        this.stage = stage;
        this.models = Models.create(settings, argument.isEmpty(), directories, dialogs);
        this.settingsAutosave = new SettingsAutosave(stage, models.preferences(), settings, directories);

        models.preferences()
                .dark()
                .subscribe(dark -> Application.setUserAgentStylesheet(
                        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
        stage.setScene(scene());
        stage.getIcons().setAll(new Image(resource("icon.png")));
        stage.titleProperty().bind(models.playback().snapshotProperty().map(MainWindow::title));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        stage.setOnHidden(event -> close());
        WindowSize.restore(stage, settings);

        argument.ifPresentOrElse(models.openActions()::openArgument, models.playback()::play);
        stage.show();
        stage.getScene().lookup("#board").requestFocus();
        models.recoveryPrompt().offerEarlierBoards();
    }

    /** Pauses with a notice, and prints one line for a bug report. Any thread may call it. */
    void reportUnexpected(Throwable failure) {
        String origin = Arrays.stream(failure.getStackTrace())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        System.err.println("life: " + failure + origin);
        Platform.runLater(
                () -> models.playback().pauseWithError("Something went wrong, but the board is safe", failure));
    }

    Models models() {
        return models;
    }

    private Scene scene() {
        Actions actions = new Actions(models);
        actions.of(Command.QUIT).does(this::quit);
        Scene scene = new Scene(new ViewLoader(models, actions).load("main.fxml"));
        scene.getStylesheets().add(resource("life.css"));
        new Keyboard(actions).listenTo(scene);
        return scene;
    }

    /** A request that arrives while one is being handled is ignored. On macOS, Cmd+Q sends two. */
    private void quit() {
        if (!quitting) {
            quitting = true;
            models.playback()
                    .afterPendingCommands()
                    .thenCompose(snapshot -> models.jobs().afterExports())
                    .thenCompose(exported -> models.saveActions().confirmReplacing())
                    .thenRun(stage::hide)
                    .whenComplete((closed, failure) -> quitting = failure == null)
                    .exceptionally(models.notifications().reportAs("Cannot quit"));
        }
    }

    private void close() {
        settingsAutosave.close();
        models.close();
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
