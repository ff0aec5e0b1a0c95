package life.engine.hash;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import life.core.Board;
import life.core.tree.BitPlanes;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/**
 * Converts between a board's quadtrees and node ids. A node id corresponds to a list of quadtree nodes, one for each bit
 * plane. Conversions are cached in both directions, so a shared node is converted once, and a board costs only as much
 * as it differs from earlier ones.
 */
final class QuadtreeConverter {

    /** The cache is cleared when it outgrows twice the entries that one board needed, plus this many. */
    private static final int SLACK = 1 << 14;

    /** The multiplier of the id in a key. It exceeds every level, and is odd so that keys spread over a hash table. */
    private static final int LEVELS = 67;

    private final NodeStore store;
    private final LeafConverter leaves;
    private final int planeCount;
    private Map<Long, List<Node>> nodes = new HashMap<>();
    private Map<List<Node>, Integer> ids = new HashMap<>();

    /** Keys in {@link #nodes} not yet entered in {@link #ids}. That is done lazily, since most are never needed. */
    private List<Long> unlisted = new ArrayList<>();

    private int limit;

    QuadtreeConverter(NodeStore store) {
        this.store = store;
        this.leaves = new LeafConverter(store);
        this.planeCount = store.leaves().format.planes();
    }

    RootNode toRoot(Board board) {
        clearIfTooLarge();
        for (Long key : unlisted) {
            ids.put(nodes.get(key), (int) (key / LEVELS));
        }
        unlisted.clear();
        int level = board.planes().occupied().root().level();
        RootNode root =
                new RootNode(level, toId(planes(bit -> board.planes().plane(bit).root(level))));
        setLimit();
        return root;
    }

    /** The template's rule and edges, with the root's cells. */
    Board toBoard(RootNode root, Board template) {
        clearIfTooLarge();
        List<Node> planes = toPlanes(root.level(), root.node());
        setLimit();
        return template.withPlanes(BitPlanes.of(planes.size(), bit -> Quadtree.centred((Branch) planes.get(bit))));
    }

    /** Must be called when nodes are renumbered. */
    void clear() {
        nodes = new HashMap<>();
        ids = new HashMap<>();
        unlisted = new ArrayList<>();
        limit = 0;
    }

    private void clearIfTooLarge() {
        if (limit > 0 && size() > limit) {
            clear();
        }
    }

    private void setLimit() {
        if (limit == 0) {
            limit = 2 * size() + SLACK;
        }
    }

    private int size() {
        return ids.size() + unlisted.size();
    }

    private int toId(List<Node> planes) {
        if (isEmpty(planes)) {
            return NodeTable.EMPTY;
        }
        Integer known = ids.get(planes);
        if (known != null) {
            return known;
        }
        store.safepoint().throwIfCancelled();
        int level = planes.get(0).level();
        int id = level == Leaf.LEVEL
                ? leaves.toId(planes)
                : store.branches(level)
                        .join(
                                childId(planes, 0, 0),
                                childId(planes, 1, 0),
                                childId(planes, 0, 1),
                                childId(planes, 1, 1));
        nodes.put(key(level, id), planes);
        ids.put(planes, id);
        return id;
    }

    private int childId(List<Node> planes, int column, int row) {
        return toId(planes(bit -> ((Branch) planes.get(bit)).child(column, row)));
    }

    private List<Node> toPlanes(int level, int id) {
        if (id == NodeTable.EMPTY) {
            return planes(bit -> Node.empty(level));
        }
        Long key = key(level, id);
        List<Node> planes = nodes.get(key);
        if (planes == null) {
            planes = level == Leaf.LEVEL ? leaves.toPlanes(id) : toBranches(level, id);
            nodes.put(key, planes);
            unlisted.add(key);
        }
        return planes;
    }

    private List<Node> toBranches(int level, int id) {
        BranchTable branches = store.branches(level);
        List<Node> nw = toPlanes(level - 1, branches.child(id, 0, 0));
        List<Node> ne = toPlanes(level - 1, branches.child(id, 1, 0));
        List<Node> sw = toPlanes(level - 1, branches.child(id, 0, 1));
        List<Node> se = toPlanes(level - 1, branches.child(id, 1, 1));
        return planes(bit -> Branch.of(nw.get(bit), ne.get(bit), sw.get(bit), se.get(bit)));
    }

    private List<Node> planes(IntFunction<Node> nodeAt) {
        Node[] planes = new Node[planeCount];
        Arrays.setAll(planes, nodeAt);
        return List.of(planes);
    }

    private static boolean isEmpty(List<Node> planes) {
        for (Node plane : planes) {
            if (!plane.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private static long key(int level, int id) {
        return (long) id * LEVELS + level;
    }
}
