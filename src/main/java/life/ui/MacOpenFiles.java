package life.ui;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Receives the files that the user double-clicks in the Finder or drops on the Dock icon. macOS sends them as an event,
 * not as arguments. JavaFX 21 has no public API for the event, and {@code java.awt.Desktop} does not receive it in a
 * JavaFX app. So this class replaces JavaFX's internal handler, and passes on the two events that it handled.
 */
final class MacOpenFiles extends Application.EventHandler {

    private final Application.EventHandler original;
    private final Executor background;
    private final Consumer<List<Path>> open;

    private MacOpenFiles(Application.EventHandler original, Executor background, Consumer<List<Path>> open) {
        this.background = background;
        this.original = original;
        this.open = open;
    }

    /**
     * Passes the files to {@code open} in the background. If a double click launched the app, JavaFX has kept that file
     * and delivers it during this call.
     */
    static void listen(Executor background, Consumer<List<Path>> open) {
        Application application = Application.GetApplication();
        application.setEventHandler(new MacOpenFiles(application.getEventHandler(), background, open));
    }

    /** macOS also sends command-line arguments here, which need not be files. */
    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
        background.execute(() -> open.accept(
                Arrays.stream(files).map(Path::of).filter(Files::isRegularFile).toList()));
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        original.handleQuitAction(application, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return original.handleThemeChanged(theme);
    }
}
