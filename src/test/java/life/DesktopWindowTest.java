package life;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DesktopWindowTest {

    @Test
    void recognisesWhatTheMachineLacks() {
        assertThat(DesktopWindow.lackBehind(new UnsupportedOperationException("Unable to open DISPLAY")))
                .contains("there is no display");
        Throwable noGtk =
                new RuntimeException("no toolkit", new UnsatisfiedLinkError("no glassgtk3 in java.library.path"));
        assertThat(DesktopWindow.lackBehind(noGtk).orElseThrow()).contains("libgtk-3-0");
    }

    @Test
    void doesNotBlameTheMachineForAFault() {
        assertThat(DesktopWindow.lackBehind(new RuntimeException(new NullPointerException())))
                .isEmpty();
    }
}
