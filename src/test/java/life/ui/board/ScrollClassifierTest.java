package life.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ScrollEvent.HorizontalTextScrollUnits;
import javafx.scene.input.ScrollEvent.VerticalTextScrollUnits;
import life.io.OperatingSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.api.FxToolkit;

class ScrollClassifierTest {

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX, 0, 120, false",
        "LINUX, 120, 0, true",
        "WINDOWS, 0, -120, false",
        "WINDOWS, 0, 15, false",
        "WINDOWS, 0, -7, true",
        "MAC, 0, 13, false"
    })
    void theDeltasTellFingersFromAWheel(OperatingSystem system, int unitsX, int unitsY, boolean pans) {
        assertThat(new ScrollClassifier(system).pans(scroll(unitsX, unitsY, false), 0))
                .isEqualTo(pans);
    }

    @Test
    void aPanContinuesVerticallyUntilTheFingersRest() {
        ScrollClassifier classifier = new ScrollClassifier(OperatingSystem.LINUX);
        classifier.pans(scroll(120, 0, false), 0);
        assertThat(classifier.pans(scroll(0, 120, false), millis(200))).isTrue();
        assertThat(classifier.pans(scroll(0, 120, false), millis(400))).isTrue();
        assertThat(classifier.pans(scroll(0, 120, false), millis(700))).isFalse();
    }

    @Test
    void aGesturePansUnlessTheShortcutKeyIsDown() {
        ScrollClassifier classifier = new ScrollClassifier(OperatingSystem.MAC);
        classifier.setInGesture(true);
        assertThat(classifier.pans(scroll(0, 120, false), 0)).isTrue();
        assertThat(classifier.pans(scroll(0, 120, true), 1)).isFalse();
    }

    private static long millis(long count) {
        return TimeUnit.MILLISECONDS.toNanos(count);
    }

    /** A notch is 120 units, and JavaFX reports it as 40 pixels. */
    private static ScrollEvent scroll(int unitsX, int unitsY, boolean shortcut) {
        double dx = unitsX / 3.0;
        double dy = unitsY / 3.0;
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                shortcut,
                false,
                shortcut,
                false,
                false,
                dx,
                dy,
                dx,
                dy,
                40,
                40,
                HorizontalTextScrollUnits.NONE,
                0,
                VerticalTextScrollUnits.NONE,
                0,
                0,
                new PickResult(null, 0, 0));
    }
}
