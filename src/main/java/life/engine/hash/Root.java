package life.engine.hash;

import static life.engine.hash.Table.EMPTY;

import life.core.tree.Leaf;

/** A node that is centred on the origin and holds every live cell. */
record Root(int level, int node) {

    /** The smallest that a quadtree's root can be. */
    static final int MIN_LEVEL = Leaf.LEVEL + 1;

    /** The same cells in a square of twice the side. */
    Root padded(Forest forest) {
        Branches nodes = forest.branches(level);
        int nw = nodes.join(EMPTY, EMPTY, EMPTY, nodes.child(node, 0, 0));
        int ne = nodes.join(EMPTY, EMPTY, nodes.child(node, 1, 0), EMPTY);
        int sw = nodes.join(EMPTY, nodes.child(node, 0, 1), EMPTY, EMPTY);
        int se = nodes.join(nodes.child(node, 1, 1), EMPTY, EMPTY, EMPTY);
        return new Root(level + 1, forest.branches(level + 1).join(nw, ne, sw, se));
    }

    /** The same cells in the smallest square. */
    Root trimmed(Forest forest) {
        if (level == MIN_LEVEL) {
            return this;
        }
        Root centre = new Root(level - 1, forest.centre(level, node));
        return centre.padded(forest).node == node ? centre.trimmed(forest) : this;
    }

    /** The cells after a leap. Twice padded, the square's centre holds all that they can reach at the speed of light. */
    Root after(Leap leap, Forest forest) {
        Root wide = padded(forest).padded(forest);
        while (wide.level <= leap.level()) {
            wide = wide.padded(forest);
        }
        return new Root(wide.level - 1, forest.centreAfter(wide.level, wide.node, leap)).trimmed(forest);
    }
}
