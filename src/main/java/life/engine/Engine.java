package life.engine;

import life.core.Moment;
import life.core.error.RefusalException;

/**
 * A faster way to the boards that {@link life.core.Board#next()} gives. Whatever an engine keeps between calls is a
 * cache, so any moment may be passed at any time; going on from the last result is fastest. An engine is for one thread
 * at a time. Any method added in a later release will have a default.
 */
public interface Engine {

    /**
     * An engine that switches between tiles and HashLife as it runs, and skips whole periods where it can prove that
     * the board repeats. It may use half of the heap.
     */
    static Engine automatic() {
        return automatic(halfOfHeap());
    }

    /** Like {@link #automatic()}, but the engine takes at most about this many bytes. */
    static Engine automatic(long bytes) {
        return new FamilyEngine(() -> new AutomaticEngine(bytes), () -> LargerThanLifeEngine.skippingCycles(bytes));
    }

    /** The bit-parallel tile engine, which runs every rule and grid and is best for chaos. */
    static Engine tiles() {
        return tiles(halfOfHeap());
    }

    /** Like {@link #tiles()}, but the engine takes at most about this many bytes. */
    static Engine tiles(long bytes) {
        return new FamilyEngine(() -> new TileEngine(bytes), () -> new LargerThanLifeEngine(bytes));
    }

    /** HashLife, which is best for regular patterns and long leaps. It runs no bounded grid, and no Larger than Life rule. */
    static Engine hashLife() {
        return new FamilyEngine(() -> new HashLifeEngine(halfOfHeap() / 3 * 2), () -> {
            throw new RefusalException("HashLife cannot run Larger than Life rules; use the automatic engine");
        });
    }

    /**
     * The moment some generations later or, if the watcher cancels, the last whole generation that was reached.
     *
     * @throws IllegalArgumentException with a message for the user, if the engine cannot run this rule or grid, or the
     *     generation would pass its limit
     * @throws ArithmeticException if a cell would pass the coordinate limit
     * @throws OutOfMemoryError if the pattern outgrows memory; the engine has then dropped its caches
     */
    Moment advance(Moment start, long generations, Watcher watcher);

    /** The moment some generations later. */
    default Moment advance(Moment start, long generations) {
        return advance(start, generations, Watcher.NONE);
    }

    private static long halfOfHeap() {
        return Runtime.getRuntime().maxMemory() / 2;
    }
}
