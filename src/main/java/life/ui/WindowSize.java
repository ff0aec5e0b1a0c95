package life.ui;

import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import life.store.Settings;

/** Gives a window its saved size, limited to the size of the screen. */
final class WindowSize {

    private static final double MIN_WIDTH = 800;
    private static final double MIN_HEIGHT = 560;

    private WindowSize() {}

    static void restore(Stage stage, Settings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), Math.max(MIN_WIDTH, settings.windowWidth()));
        double height = Math.min(screen.getHeight(), Math.max(MIN_HEIGHT, settings.windowHeight()));
        Runnable resize = () -> {
            if (!stage.isMaximized()) {
                stage.setWidth(width);
                stage.setHeight(height);
                stage.centerOnScreen();
            }
        };
        resize.run();
        stage.setMinWidth(Math.min(MIN_WIDTH, width));
        stage.setMinHeight(Math.min(MIN_HEIGHT, height));
        stage.setMaximized(settings.maximized());

        // Works around a race in JavaFX 21 on X11. GTK creates the window at 200 × 200, and a window manager such as
        // Openbox reports that size after the real one was set. JavaFX then requests the stale size, so the window
        // shrinks to its minimum. The report may come seconds late, so it is recognised by its size, not by its time.
        // It is corrected only once, because a tiling window manager may really keep the window this small.
        once(stage.widthProperty(), reported -> reported.doubleValue() < stage.getMinWidth() / 2, resize);
        if (settings.maximized()) {
            // A window that opened maximised has no earlier size for the window manager to go back to.
            once(stage.maximizedProperty(), maximized -> !maximized, resize);
        }
    }

    /** Runs an action after the first change to a value that meets the condition. */
    private static <T> void once(ObservableValue<T> value, Predicate<T> condition, Runnable action) {
        value.addListener(new ChangeListener<T>() {
            @Override
            public void changed(ObservableValue<? extends T> source, T before, T after) {
                if (condition.test(after)) {
                    value.removeListener(this);
                    Platform.runLater(action);
                }
            }
        });
    }
}
