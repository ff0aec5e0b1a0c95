package life.ui;

import java.util.Arrays;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import life.store.Folders;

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
                Folders.ofThisUser(),
                new SystemDialogs(stage),
                getParameters().getRaw().stream().findFirst());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            System.err.println("life: " + failure + origin(failure));
            Platform.runLater(
                    () -> window.models().player().stop("Something went wrong, but the board is safe", failure));
        });
    }

    /** Where a failure was thrown, which is enough for a bug report. */
    private static String origin(Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
    }
}
