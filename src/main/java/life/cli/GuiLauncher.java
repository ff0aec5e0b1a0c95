package life.cli;

/** What {@code life [FILE]} opens. */
@FunctionalInterface
public interface GuiLauncher {

    /**
     * Shows the window, and returns when it has been closed.
     *
     * @throws UnsupportedOperationException with the reason, if this machine cannot show one
     */
    void open(String... fileOrNothing);
}
