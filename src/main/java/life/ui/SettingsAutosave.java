package life.ui;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import javafx.animation.PauseTransition;
import javafx.stage.Stage;
import javafx.util.Duration;
import life.store.AppDirectories;
import life.store.Settings;
import life.ui.service.Observables;
import life.ui.service.Preferences;

/** Saves the settings shortly after they change, so that a crash does not lose them. */
final class SettingsAutosave implements AutoCloseable {

    private final Stage stage;
    private final Preferences preferences;
    private final AppDirectories directories;
    private final PauseTransition delay = new PauseTransition(Duration.seconds(1));
    private Settings saved;
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

    SettingsAutosave(Stage stage, Preferences preferences, Settings saved, AppDirectories directories) {
        this.stage = stage;
        this.preferences = preferences;
        this.saved = saved;
        this.directories = directories;
        delay.setOnFinished(event -> save());
        Observables.onAnyChange(
                delay::playFromStart,
                preferences.dark(),
                preferences.rate(),
                preferences.density(),
                preferences.sidePanel(),
                stage.widthProperty(),
                stage.heightProperty());
        preferences.recentFiles().files().subscribe(delay::playFromStart);
    }

    @Override
    public void close() {
        delay.stop();
        save();
        writing.join();
    }

    private void save() {
        boolean fillsScreen = stage.isMaximized() || stage.isFullScreen();
        Settings settings = preferences.toSettings(
                fillsScreen ? saved.windowWidth() : stage.getWidth(),
                fillsScreen ? saved.windowHeight() : stage.getHeight(),
                stage.isMaximized());
        if (!settings.equals(saved)) {
            saved = settings;
            writing = writing.thenRunAsync(() -> write(settings));
        }
    }

    private void write(Settings settings) {
        try {
            settings.save(directories);
        } catch (IOException unwritable) {
            // Not worth a notification at every change: the next launch uses the earlier settings.
        }
    }
}
