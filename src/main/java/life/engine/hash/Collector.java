package life.engine.hash;

/**
 * One collection of garbage, by mark and compact. A node refers only to the level below, so marking is one sweep down
 * the levels and needs no stack. Its time goes with the nodes that survive, and not with the garbage.
 */
final class Collector {

    private final Forest forest;
    private final Interruption interruption;
    private final Survivors[] survivors;

    Collector(Forest forest, Interruption interruption) {
        this.forest = forest;
        this.interruption = interruption;
        this.survivors = new Survivors[forest.top() + 1];
    }

    /**
     * Finds what the root and the recursion under way need, and perhaps the futures of all that. It may be interrupted.
     */
    void mark(Root root, boolean withFutures) {
        for (int level = Leaves.LEVEL; level <= forest.top(); level++) {
            survivors[level] = new Survivors(forest.table(level));
        }
        survivors[root.level()].add(root.node());
        for (int level = forest.top(); level > Leaves.LEVEL; level--) {
            forest.level(level).mark(survivors);
            markBelow(level, withFutures);
        }
    }

    /** Frees what was not marked, and gives the root's new number. */
    Root compact(Root root) {
        for (int level = Leaves.LEVEL; level <= forest.top(); level++) {
            survivors[level].rank();
            forest.table(level).compact(survivors[level]);
            if (level > Leaves.LEVEL) {
                forest.branches(level).renumberChildren(survivors[level - 1]);
                forest.level(level).renumber(survivors);
            }
            forest.table(level).reindex();
        }
        return new Root(root.level(), survivors[root.level()].renumbered(root.node()));
    }

    private void markBelow(int level, boolean withFutures) {
        interruption.check();
        Branches nodes = forest.branches(level);
        Survivors below = survivors[level - 1];
        survivors[level].forEach(node -> {
            below.addPair(nodes.north(node));
            below.addPair(nodes.south(node));
            if (withFutures && nodes.future(node) >= 0) {
                below.add(nodes.future(node));
            }
        });
    }
}
