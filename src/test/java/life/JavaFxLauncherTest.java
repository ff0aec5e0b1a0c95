package life;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JavaFxLauncherTest {

    @Test
    void namesAMissingDisplayOrMissingGtk() {
        assertThat(JavaFxLauncher.missingRequirement(new UnsupportedOperationException("Unable to open DISPLAY")))
                .contains("there is no display");
        Throwable noGtk =
                new RuntimeException("no toolkit", new UnsatisfiedLinkError("no glassgtk3 in java.library.path"));
        assertThat(JavaFxLauncher.missingRequirement(noGtk).orElseThrow()).contains("libgtk-3-0");
    }

    @Test
    void namesNothingForAnyOtherFailure() {
        assertThat(JavaFxLauncher.missingRequirement(new RuntimeException(new NullPointerException())))
                .isEmpty();
    }
}
