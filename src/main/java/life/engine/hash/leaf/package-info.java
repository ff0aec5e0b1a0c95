/**
 * The part of HashLife that knows about cells: how a leaf stores them, and how four leaves are run. The levels above
 * see only node ids, and so are the same for every automaton. Not exported.
 *
 * <p>{@link life.engine.hash.leaf.BaseCase#of} is the entry point.
 */
package life.engine.hash.leaf;
