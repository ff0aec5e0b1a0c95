/**
 * The persistent quadtree inside a board. It is not exported.
 *
 * <p>A {@link life.core.tree.Node} is a square of side 2<sup>level</sup> with no position of its own. A leaf is 64 by
 * 64 cells, one {@code long} a row; a branch has four children. A {@link life.core.tree.Quadtree} centres a branch on
 * the origin, so every node starts at a multiple of its side, and two trees line up node for node.
 *
 * <p>Nodes are immutable and are compared by identity. An edit copies one path and shares the rest, and one node may
 * stand in many places, so a tree can hold far more cells than there is memory. An operation that may meet such a tree
 * remembers its result for each node, and costs as much as there are different nodes.
 */
@NullMarked
package life.core.tree;

import org.jspecify.annotations.NullMarked;
