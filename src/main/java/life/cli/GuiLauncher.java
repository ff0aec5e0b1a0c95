package life.cli;

import life.core.error.RefusalException;

/** Starts the window for {@code life [FILE...]}. It is an interface so that the commands do not load JavaFX. */
@FunctionalInterface
public interface GuiLauncher {

    /**
     * Shows the window, and returns when it has been closed.
     *
     * @throws RefusalException with the reason, if this machine cannot show one
     */
    void open(String... patterns);
}
