package life.game;

import life.concurrent.CancellationToken;

/** Receives the progress of a command that advances or rewinds the game, and can cancel it. */
@FunctionalInterface
public interface RunMonitor extends CancellationToken {

    RunMonitor NONE = () -> false;

    /** The engine has reached this generation. */
    default void reached(long generation) {}

    /** The game is at a new generation on its way, which may be shown. */
    default void showProgressSoFar() {}
}
