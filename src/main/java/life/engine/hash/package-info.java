/**
 * HashLife, Bill Gosper's algorithm, which skips many generations at once by memoising a quadtree. Not exported.
 *
 * <p>A <em>node</em> of level L is a square of side 2<sup>L</sup>. Nodes are hash-consed: equal squares are the same
 * node. So each node can cache its <em>result</em>, which is its central square of half the side, 2<sup>L-2</sup>
 * generations later. Nothing outside the node can affect that square in that time. A result is assembled from 13
 * results of the level below; see {@code RecursiveEvaluator}.
 *
 * <p>Nodes are {@code int} ids, not objects. Each level numbers its own nodes from 1 in a table of primitives, and id 0
 * is the empty square of any level. The smallest nodes are leaves of 16 by 16 cells. The result of four leaves is
 * computed bit-parallel, which on chaotic patterns is several times faster than recursing down to single cells.
 *
 * <p>{@link life.engine.hash.HashLifeUniverse} is the entry point.
 */
@NullMarked
package life.engine.hash;

import org.jspecify.annotations.NullMarked;
