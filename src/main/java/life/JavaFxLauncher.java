package life;

import java.util.Optional;
import life.cli.GuiLauncher;
import life.core.error.RefusalException;
import life.ui.LifeApplication;

/** Opens the JavaFX window. No JavaFX class is loaded before that, so the commands start without JavaFX. */
final class JavaFxLauncher implements GuiLauncher {

    @Override
    public void open(String... patterns) {
        try {
            LifeApplication.open(patterns);
        } catch (RuntimeException | LinkageError e) {
            Optional<String> missing = missingRequirement(e);
            if (missing.isPresent()) {
                throw new RefusalException(missing.get(), e);
            }
            throw e;
        }
    }

    /**
     * A message for the user, if JavaFX failed because there is no display or no GTK. JavaFX has no exception types for
     * these cases, so they are recognised by the text of its messages.
     */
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
