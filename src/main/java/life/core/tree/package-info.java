/**
 * The persistent quadtree inside a board. Not exported.
 *
 * <p>A {@link life.core.tree.Node} is a square of side 2<sup>level</sup> with no position of its own. A leaf is 64 by
 * 64 cells, one {@code long} per row, and a branch has four children. A {@link life.core.tree.Quadtree} centres a
 * branch on the origin, so every node starts at a multiple of its side, and any two trees are aligned node for node.
 *
 * <p>Nodes are immutable and are compared by identity. An edit copies one path and shares the rest. One node may occur
 * at many positions, so a tree can hold far more cells than would fit in memory. Operations therefore memoise their
 * result for each node, and their cost is proportional to the number of distinct nodes.
 */
package life.core.tree;
