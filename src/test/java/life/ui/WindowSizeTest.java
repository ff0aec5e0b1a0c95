package life.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.testfx.util.WaitForAsyncUtils.waitForFxEvents;

import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import javafx.stage.Stage;
import life.store.Settings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

class WindowSizeTest extends FxRobot {

    private Stage stage;

    @BeforeEach
    void restoreTheDefaultSize() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        interact(() -> {
            stage = new Stage();
            WindowSize.restore(stage, Settings.DEFAULT);
        });
    }

    @Test
    void aStaleSizeFromTheWindowManagerIsCorrectedOnce() {
        reportSize(200, 200);
        assertSize(1200, 800);
        reportSize(300, 900);
        assertSize(300, 900);
    }

    @Test
    void theUserCanShrinkTheWindowToItsMinimumRightAfterLaunch() {
        reportSize(800, 560);
        assertSize(800, 560);
    }

    @Test
    void aWindowThatOpenedMaximisedReturnsToItsSavedSize() {
        interact(() -> {
            stage = new Stage();
            WindowSize.restore(
                    stage, new Settings(false, 1100, 700, true, 10, 0.35, true, true, List.of(), List.of(), Set.of()));
        });
        reportSize(1920, 1200);
        interact(() -> stage.setMaximized(false));
        waitForFxEvents();
        assertSize(1100, 700);
    }

    private void reportSize(double width, double height) {
        interact(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
        });
        waitForFxEvents();
    }

    private void assertSize(double width, double height) {
        assertThat(new double[] {stage.getWidth(), stage.getHeight()}).containsExactly(width, height);
    }
}
