package life.search.appearance;

import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.error.RefusalException;
import life.engine.Engine;

/**
 * When and where an object appears in a soup.
 *
 * @param generation the first from which the object stays on the board with no other live cell touching it. For a gun
 *     or a puffer, it is the first at which the object runs with its final period.
 */
public record Appearance(long generation, Trajectory trajectory) {

    /**
     * The first to appear of a soup's objects that have this apgcode.
     *
     * @throws RefusalException if the soup leaves no such object
     */
    public static Appearance of(String apgcode, Board soup, Engine engine, CancellationToken token) {
        return new AppearanceSearch(apgcode, soup, engine, token)
                .find()
                .orElseThrow(() -> new RefusalException("this soup does not leave that object"));
    }

    /** The box round the object when it appears. */
    public Box bounds() {
        return trajectory.boundsAt(generation);
    }
}
