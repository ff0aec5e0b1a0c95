package life.engine.ltl;

import java.util.Arrays;
import life.core.Box;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;

/** The states of 64 × 64 cells, as one leaf for each bit plane. (left, top) is the first cell. */
@SuppressWarnings("ArrayRecordComponent") // The leaves are read in inner loops, and never compared.
record StateLeaf(long left, long top, Leaf[] planes) {

    static StateLeaf at(Quadtree[] trees, long left, long top) {
        Leaf[] planes = new Leaf[trees.length];
        Arrays.setAll(planes, bit -> trees[bit].leafAt(left, top));
        return new StateLeaf(left, top, planes);
    }

    boolean isEmpty() {
        for (Leaf plane : planes) {
            if (!plane.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** The cells of a row that are in a state. */
    long cellsIn(int state, int row) {
        long cells = -1L;
        for (int bit = 0; bit < planes.length; bit++) {
            cells &= (state >> bit & 1) != 0 ? planes[bit].row(row) : ~planes[bit].row(row);
        }
        return cells;
    }

    /**
     * Writes a row of the next generation. A cell that is neither empty nor surviving goes up by one state, and the last
     * state is followed by 0.
     */
    void advance(int row, long births, long survivals, int states, long[][] next) {
        long empty = cellsIn(0, row);
        long alive = (empty & births) | (cellsIn(1, row) & survivals);
        long decaying = ~empty & ~alive & ~cellsIn(states - 1, row);
        long carry = -1L;
        for (int bit = 0; bit < planes.length; bit++) {
            next[bit][row] = (planes[bit].row(row) ^ carry) & decaying;
            carry &= planes[bit].row(row);
        }
        next[0][row] |= alive;
    }

    /** The columns that are inside an area which overlaps this leaf. */
    long columnsIn(Box area) {
        return Leaf.span((int) (Math.max(area.x(), left) - left), (int) (Math.min(area.right(), left + 63) - left));
    }

    int firstRowIn(Box area) {
        return (int) (Math.max(area.y(), top) - top);
    }

    int lastRowIn(Box area) {
        return (int) (Math.min(area.bottom(), top + 63) - top);
    }
}
