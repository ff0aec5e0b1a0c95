package life.game;

/** Follows the game on its way to another generation, and can stop it. */
@FunctionalInterface
public interface RunMonitor {

    RunMonitor NONE = () -> false;

    boolean isCancelled();

    /** The engine has come as far as this generation. */
    default void reached(long generation) {}

    /** The game stands at a new moment, which is worth showing. */
    default void showProgressSoFar() {}
}
