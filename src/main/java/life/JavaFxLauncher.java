package life;

import java.util.Optional;
import life.cli.Window;
import life.ui.LifeApplication;

/** The real window. JavaFX is not touched until it is opened. */
final class JavaFxLauncher implements Window {

    @Override
    public void open(String... fileOrNothing) {
        try {
            LifeApplication.open(fileOrNothing);
        } catch (RuntimeException | LinkageError e) {
            Optional<String> lack = missingRequirement(e);
            if (lack.isPresent()) {
                throw new UnsupportedOperationException(lack.get(), e);
            }
            throw e;
        }
    }

    /** What this machine lacks, if that is why JavaFX failed. It gives no other sign than its choice of words. */
    static Optional<String> missingRequirement(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            if (message.contains("DISPLAY")) {
                return Optional.of("there is no display");
            }
            if (message.contains("GTK") || message.contains("glassgtk") || message.contains("libglass")) {
                return Optional.of("GTK 3 is not installed (on Debian it is libgtk-3-0)");
            }
        }
        return Optional.empty();
    }
}
