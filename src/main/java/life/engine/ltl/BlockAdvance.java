package life.engine.ltl;

import java.util.Arrays;
import life.core.Box;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/** Builds the next generation of a block whose cells have been counted, as one node for each plane. */
final class BlockAdvance {

    private final Box block;
    private final Box area;
    private final int states;
    private final BlockCounter counter;
    private final long[] births = new long[Leaf.SIDE];
    private final long[] survivals = new long[Leaf.SIDE];

    /** The area is the part of the block that has been counted. The rest is empty, and stays so. */
    BlockAdvance(Box block, Box area, int states, BlockCounter counter) {
        this.states = states;
        this.block = block;
        this.area = area;
        this.counter = counter;
    }

    Node[] next(Quadtree[] planes) {
        Node[] nodes = new Node[planes.length];
        Arrays.setAll(
                nodes, bit -> planes[bit].nodeAt(Long.numberOfTrailingZeros(block.width()), block.x(), block.y()));
        return next(nodes, 0, 0);
    }

    /** Steps the square at (x, y) in the block, given its node in each plane. */
    private Node[] next(Node[] nodes, int x, int y) {
        long side = 1L << nodes[0].level();
        if (new Box(block.x() + x, block.y() + y, side, side).intersection(area).isEmpty()) {
            return nodes;
        }
        if (!(nodes[0] instanceof Branch first)) {
            return nextLeaf(Arrays.copyOf(nodes, nodes.length, Leaf[].class), x, y);
        }
        int half = (int) first.half();
        Node[][] quarters = new Node[4][];
        for (int i = 0; i < 4; i++) {
            Node[] children = new Node[nodes.length];
            for (int bit = 0; bit < nodes.length; bit++) {
                children[bit] = ((Branch) nodes[bit]).child(i % 2, i / 2);
            }
            quarters[i] = next(children, x + i % 2 * half, y + i / 2 * half);
        }
        Node[] next = new Node[nodes.length];
        for (int bit = 0; bit < nodes.length; bit++) {
            next[bit] = Branch.of(quarters[0][bit], quarters[1][bit], quarters[2][bit], quarters[3][bit]);
        }
        return next;
    }

    private Node[] nextLeaf(Leaf[] planes, int x, int y) {
        StateLeaf leaf = new StateLeaf(block.x() + x, block.y() + y, planes);
        if (!counter.findOutcomes(x, y, births, survivals) && leaf.isEmpty()) {
            return planes;
        }
        StateLeaf.clip(births, leaf.partIn(area).orElseThrow());
        return leaf.next(births, survivals, states);
    }
}
