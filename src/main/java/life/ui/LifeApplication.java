package life.ui;

import javafx.application.Application;
import javafx.stage.Stage;
import life.store.AppDirectories;
import life.store.Settings;
import life.ui.command.OperatingSystem;

/** The desktop app. */
public final class LifeApplication extends Application {

    private final AppDirectories directories = AppDirectories.ofThisUser();
    private Settings settings = Settings.DEFAULT;

    /** Shows the window, with a pattern if one is named, and returns when it has closed. */
    public static void open(String... pattern) {
        launch(LifeApplication.class, pattern);
    }

    /** Runs before {@link #start}, and not on the JavaFX thread. */
    @Override
    public void init() {
        settings = Settings.load(directories);
    }

    @Override
    public void start(Stage stage) {
        MainWindow window = new MainWindow(
                stage,
                settings,
                directories,
                new SystemDialogs(stage),
                getParameters().getRaw().stream().findFirst());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> window.reportUnexpected(failure));
        boolean mayUseInternals = Stage.class
                .getModule()
                .isExported("com.sun.glass.ui", getClass().getModule());
        if (OperatingSystem.current() == OperatingSystem.MAC && mayUseInternals) {
            MacOpenFiles.listen(window.workspace().openActions()::open);
        }
    }
}
