package life;

import life.cli.Window;

/** The real window. JavaFX is not touched until it is opened. */
final class DesktopWindow implements Window {

    @Override
    public void open(String... fileOrNothing) {
        throw new UnsupportedOperationException("this build has no display support yet");
    }
}
