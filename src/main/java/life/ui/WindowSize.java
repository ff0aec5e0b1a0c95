package life.ui;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import javafx.util.Subscription;
import life.store.Settings;

/** Gives a window its remembered size, as far as the screen allows. */
final class WindowSize {

    private static final double MIN_WIDTH = 800;
    private static final double MIN_HEIGHT = 560;
    private static final Duration OPENING = Duration.seconds(3);

    private WindowSize() {}

    static void restore(Stage stage, Settings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), Math.max(MIN_WIDTH, settings.windowWidth()));
        double height = Math.min(screen.getHeight(), Math.max(MIN_HEIGHT, settings.windowHeight()));
        Runnable resize = () -> {
            stage.setWidth(width);
            stage.setHeight(height);
        };
        resize.run();
        stage.setMinWidth(Math.min(MIN_WIDTH, width));
        stage.setMinHeight(Math.min(MIN_HEIGHT, height));
        stage.setMaximized(settings.maximized());
        undoCollapse(stage, resize);
    }

    /** Under some X11 window managers JavaFX takes GTK's default size for the window's, and shrinks it as it opens. */
    private static void undoCollapse(Stage stage, Runnable resize) {
        Runnable check = () -> Platform.runLater(() -> {
            if (stage.getWidth() <= MIN_WIDTH && stage.getHeight() <= MIN_HEIGHT && !stage.isMaximized()) {
                resize.run();
            }
        });
        Subscription watch = stage.widthProperty()
                .subscribe((before, after) -> check.run())
                .and(stage.heightProperty().subscribe((before, after) -> check.run()));
        PauseTransition opening = new PauseTransition(OPENING);
        opening.setOnFinished(event -> watch.unsubscribe());
        opening.play();
    }
}
