package life.engine;

/**
 * An engine that counts the work it does, so that it can be compared with another.
 *
 * <p>Work is counted in <em>nominal nanoseconds</em>: operations, multiplied by what each typically takes once the JIT
 * has compiled it. Unlike a clock, that is not distorted by warm-up or by other processes, and it is the same on every
 * run.
 */
interface MeteredEngine extends Engine {

    /** The work done so far. It may be read from a {@link Watcher} during an advance. */
    long work();

    /** Frees the engine's memory. */
    void dropCaches();
}
