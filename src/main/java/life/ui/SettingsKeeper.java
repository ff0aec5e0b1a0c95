package life.ui;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import javafx.animation.PauseTransition;
import javafx.stage.Stage;
import javafx.util.Duration;
import life.store.Folders;
import life.store.Settings;
import life.ui.model.Observing;
import life.ui.model.Options;

/** Saves the settings shortly after they change, so that a crash does not lose them. */
final class SettingsKeeper implements AutoCloseable {

    private final Stage stage;
    private final Options options;
    private final Folders folders;
    private final PauseTransition delay = new PauseTransition(Duration.seconds(1));
    private Settings saved;
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

    SettingsKeeper(Stage stage, Options options, Settings saved, Folders folders) {
        this.stage = stage;
        this.options = options;
        this.saved = saved;
        this.folders = folders;
        delay.setOnFinished(event -> save());
        Observing.onAnyChange(
                delay::playFromStart,
                options.dark(),
                options.rate(),
                options.density(),
                options.sidePanel(),
                stage.widthProperty(),
                stage.heightProperty());
        options.recentFiles().subscribe(delay::playFromStart);
    }

    @Override
    public void close() {
        delay.stop();
        save();
        writing.join();
    }

    private void save() {
        boolean fillsScreen = stage.isMaximized() || stage.isFullScreen();
        Settings settings = options.toSettings(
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
            settings.save(folders);
        } catch (IOException unwritable) {
            // Settings are a convenience, and not worth a notice at every change: the next launch uses the old ones.
        }
    }
}
