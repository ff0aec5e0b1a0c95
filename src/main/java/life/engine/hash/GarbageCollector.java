package life.engine.hash;

import org.jspecify.annotations.Nullable;

/**
 * One mark-compact collection. A node refers only to the level below, so marking is a single pass down the levels and
 * needs no stack. The time taken is proportional to the number of surviving nodes.
 */
final class GarbageCollector {

    private final NodeStore store;
    private final @Nullable NodeGrid grid;
    private final MarkBitmap[] marks;

    /** The grid is the one that is being advanced, if any. */
    GarbageCollector(NodeStore store, @Nullable NodeGrid grid) {
        this.store = store;
        this.grid = grid;
        this.marks = new MarkBitmap[store.top() + 1];
    }

    /**
     * Marks the nodes reachable from the root or from the running recursion, and optionally their results. Cancellable.
     */
    void mark(RootNode root, boolean withResults) {
        for (int level = store.bottom(); level <= store.top(); level++) {
            marks[level] = new MarkBitmap(store.table(level));
        }
        marks[root.level()].add(root.node());
        if (grid != null) {
            grid.mark(marks);
        }
        for (int level = store.top(); level > store.bottom(); level--) {
            store.level(level).mark(marks);
            markBelow(level, withResults);
        }
    }

    /** Frees the unmarked nodes, and returns the root with its new id. */
    RootNode compact(RootNode root) {
        for (int level = store.bottom(); level <= store.top(); level++) {
            marks[level].rank();
            store.table(level).compact(marks[level]);
            if (level > store.bottom()) {
                store.branches(level).renumberChildren(marks[level - 1]);
                store.level(level).renumber(marks);
            }
            store.table(level).reindex();
        }
        if (grid != null) {
            grid.renumber(marks);
        }
        return new RootNode(root.level(), marks[root.level()].renumbered(root.node()));
    }

    private void markBelow(int level, boolean withResults) {
        store.safepoint().throwIfCancelled();
        BranchTable nodes = store.branches(level);
        MarkBitmap below = marks[level - 1];
        marks[level].forEach(node -> {
            below.addPair(nodes.north(node));
            below.addPair(nodes.south(node));
            if (withResults && nodes.result(node) >= 0) {
                below.add(nodes.result(node));
            }
        });
    }
}
