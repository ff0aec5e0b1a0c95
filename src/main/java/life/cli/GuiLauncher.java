package life.cli;

import life.core.error.RefusalException;

/** What {@code life [FILE]} opens. */
@FunctionalInterface
public interface GuiLauncher {

    /**
     * Shows the window, and returns when it has been closed.
     *
     * @throws RefusalException with the reason, if this machine cannot show one
     */
    void open(String... fileOrNothing);
}
