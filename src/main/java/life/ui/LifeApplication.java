package life.ui;

import java.time.InstantSource;
import java.util.concurrent.Executor;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import life.concurrent.DaemonExecutors;
import life.io.OperatingSystem;
import life.store.AppDirectories;
import life.store.Settings;
import life.ui.common.ApplicationServices;
import life.ui.workspace.PatternOpener;

/** The desktop app. */
public final class LifeApplication extends Application {

    private final AppDirectories directories = AppDirectories.ofThisUser();
    private Settings settings = Settings.DEFAULT;

    /** Shows the window, with a tab for each pattern that is named, and returns when it has closed. */
    public static void open(String... patterns) {
        launch(LifeApplication.class, patterns);
    }

    /** Quits this long after the window appears. The training run for the start-up cache calls it before {@link #open}. */
    public static void quitAfter(double seconds) {
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            PauseTransition wait = new PauseTransition(Duration.seconds(seconds));
            wait.setOnFinished(event -> Platform.exit());
            wait.play();
        });
    }

    /** Runs before {@link #start}, and not on the JavaFX thread. */
    @Override
    public void init() {
        settings = Settings.load(directories);
    }

    @Override
    public void start(Stage stage) {
        Executor fileChecks = DaemonExecutors.singleThread("files");
        ApplicationServices application = new ApplicationServices(
                settings, new SystemDialogs(stage, fileChecks), directories, InstantSource.system());
        MainWindow window =
                new MainWindow(stage, settings, application, getParameters().getRaw());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> window.reportUnexpected(failure));
        boolean mayUseInternals = Stage.class
                .getModule()
                .isExported("com.sun.glass.ui", getClass().getModule());
        if (OperatingSystem.current() == OperatingSystem.MAC && mayUseInternals) {
            PatternOpener patternOpener = window.workspace().patternOpener();
            MacOpenFiles.listen(fileChecks, files -> Platform.runLater(() -> patternOpener.open(files)));
        }
    }
}
