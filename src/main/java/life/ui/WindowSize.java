package life.ui;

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
            }
        };
        resize.run();
        stage.setMinWidth(Math.min(MIN_WIDTH, width));
        stage.setMinHeight(Math.min(MIN_HEIGHT, height));
        stage.setMaximized(settings.maximized());
        afterStaleSize(stage, resize);
    }

    /**
     * Works around a race in JavaFX 21 on X11. GTK creates the window at 200 × 200, and a window manager such as Openbox
     * reports that size after the real one was set. JavaFX then requests the stale size, so the window shrinks to its
     * minimum. The report can come any time after launch. It is recognised by being far below the minimum, which a user
     * cannot drag the window to.
     */
    private static void afterStaleSize(Stage stage, Runnable action) {
        stage.widthProperty().addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Number> width, Number before, Number after) {
                if (after.doubleValue() < stage.getMinWidth() / 2) {
                    // Only once: a tiling window manager may really keep the window this small.
                    width.removeListener(this);
                    Platform.runLater(action);
                }
            }
        });
    }
}
