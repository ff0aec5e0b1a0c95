package life.engine.hash;

import static life.engine.hash.NodeTable.EMPTY;

import life.core.tree.Leaf;

/** A node that is centred on the origin and holds every occupied cell. */
record RootNode(int level, int node) {

    /** The smallest that a quadtree's root can be. */
    static final int MIN_LEVEL = Leaf.LEVEL + 1;

    /** The same cells in a square of twice the side. */
    RootNode padded(NodeStore store) {
        BranchTable nodes = store.branches(level);
        int nw = nodes.join(EMPTY, EMPTY, EMPTY, nodes.child(node, 0, 0));
        int ne = nodes.join(EMPTY, EMPTY, nodes.child(node, 1, 0), EMPTY);
        int sw = nodes.join(EMPTY, nodes.child(node, 0, 1), EMPTY, EMPTY);
        int se = nodes.join(nodes.child(node, 1, 1), EMPTY, EMPTY, EMPTY);
        return new RootNode(level + 1, store.branches(level + 1).join(nw, ne, sw, se));
    }

    /** The same cells in the smallest square. */
    RootNode trimmed(NodeStore store) {
        if (level == MIN_LEVEL) {
            return this;
        }
        RootNode centre = new RootNode(level - 1, store.centre(level, node));
        return centre.padded(store).node == node ? centre.trimmed(store) : this;
    }

    /**
     * The cells after a step. The root is padded twice first, so that its result holds all that the cells can reach.
     */
    RootNode after(Step step, NodeStore store) {
        RootNode wide = padded(store).padded(store);
        while (wide.level <= step.level()) {
            wide = wide.padded(store);
        }
        return new RootNode(wide.level - 1, store.centreAfter(wide.level, wide.node, step)).trimmed(store);
    }
}
