package life.ui;

import javafx.application.Application;
import javafx.stage.Stage;
import life.store.AppDirectories;

/** The desktop app. */
public final class LifeApplication extends Application {

    /** Shows the window, with a pattern if one is named, and returns when it has closed. */
    public static void open(String... pattern) {
        launch(LifeApplication.class, pattern);
    }

    @Override
    public void start(Stage stage) {
        MainWindow window = new MainWindow(
                stage,
                AppDirectories.ofThisUser(),
                new SystemDialogs(stage),
                getParameters().getRaw().stream().findFirst());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> window.reportUnexpected(failure));
    }
}
