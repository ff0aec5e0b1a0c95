/**
 * HashLife, Bill Gosper's algorithm, which skips many generations at once by memoising a quadtree. Not exported.
 *
 * <p>A <em>node</em> of level L is a square of side 2<sup>L</sup>. Nodes are hash-consed: equal squares are the same
 * node. So each node can cache its <em>result</em>, which is its central square of half the side, 2<sup>L-2</sup>
 * generations later. Nothing outside the node can affect that square in that time. A result is assembled from 13
 * results of the level below; see {@code RecursiveEvaluator}.
 *
 * <p>Nodes are {@code int} ids, not objects. Each level numbers its own nodes from 1 in a table of primitives, and id 0
 * is the empty square of any level. Only the smallest nodes, the leaves, hold cells. Their size and the way to compute
 * the result of four of them depend on the automaton, and are in {@link life.engine.hash.leaf}.
 *
 * <p>{@link life.engine.hash.HashLifeUniverse} is the entry point.
 */
package life.engine.hash;
