/**
 * HashLife: Gosper's way to step over many generations by never working out the same square twice. It is not exported.
 *
 * <p>A node of level L is a square of side 2<sup>L</sup>. Equal squares are one node, so a node can remember its
 * <em>result</em>: its central square of half the side, 2<sup>L-2</sup> generations later, which nothing outside the
 * node can reach in that time. The result of a node is put together from 13 results of the level below.
 *
 * <p>Nodes are numbers, not objects. Each level numbers its own from 1, in a table of primitives, and 0 is the empty
 * square of any level. The smallest are leaves of 16 by 16 cells, and the result of four leaves is worked out
 * bit-parallel, which on chaotic patterns is several times faster than hashing on down to single cells.
 */
@NullMarked
package life.engine.hash;

import org.jspecify.annotations.NullMarked;
