package life.ui;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.stage.Window;
import javafx.util.Duration;

/** Quits the app after a delay, for the training run that builds the start-up cache. */
public final class TimedExit {

    private TimedExit() {}

    /** Call this before the app is opened. The seconds count from when the window appears. */
    public static void after(double seconds) {
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            PauseTransition wait = new PauseTransition(Duration.seconds(seconds));
            wait.setOnFinished(event -> Platform.exit());
            wait.play();
        });
    }
}
