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

    /** Sets the rows to the cells that are in a state. */
    void findCellsIn(int state, long[] rows) {
        Arrays.fill(rows, -1L);
        for (int bit = 0; bit < planes.length; bit++) {
            Leaf plane = planes[bit];
            long inverted = (state >> bit & 1) - 1L;
            for (int y = 0; y < Leaf.SIDE; y++) {
                rows[y] &= plane.row(y) ^ inverted;
            }
        }
    }

    /** Removes from the rows the cells that are outside an area, which must overlap this leaf. */
    void clip(long[] rows, Box area) {
        Box leaf = new Box(left, top, Leaf.SIDE, Leaf.SIDE);
        if (!area.contains(leaf)) {
            Box inside = area.intersection(leaf).orElseThrow().translated(-left, -top);
            long columns = Leaf.span((int) inside.x(), (int) inside.right());
            for (int y = 0; y < Leaf.SIDE; y++) {
                rows[y] &= y >= inside.y() && y <= inside.bottom() ? columns : 0;
            }
        }
    }

    /**
     * The rows of each plane in the next generation, given where the counts allow birth and survival. A cell that is
     * neither empty nor surviving goes up by one state, and the last state is followed by 0.
     */
    long[][] next(long[] births, long[] survivals, int states) {
        long[][] next = new long[planes.length][];
        Arrays.setAll(next, bit -> new long[Leaf.SIDE]);
        if (states == 2) {
            for (int y = 0; y < Leaf.SIDE; y++) {
                long alive = planes[0].row(y);
                next[0][y] = (~alive & births[y]) | (alive & survivals[y]);
            }
        } else {
            for (int y = 0; y < Leaf.SIDE; y++) {
                stepWithDecay(y, births[y], survivals[y], states, next);
            }
        }
        return next;
    }

    private void stepWithDecay(int y, long births, long survivals, int states, long[][] next) {
        long aboveOne = 0;
        long inLastState = -1L;
        for (int bit = 0; bit < planes.length; bit++) {
            aboveOne |= bit > 0 ? planes[bit].row(y) : 0;
            inLastState &= ((states - 1) >> bit & 1) != 0 ? planes[bit].row(y) : -1L;
        }
        long odd = planes[0].row(y);
        long alive = ~aboveOne & ((~odd & births) | (odd & survivals));
        long decaying = (odd | aboveOne) & ~alive & ~inLastState;
        long carry = -1L;
        for (int bit = 0; bit < planes.length; bit++) {
            next[bit][y] = (planes[bit].row(y) ^ carry) & decaying;
            carry &= planes[bit].row(y);
        }
        next[0][y] |= alive;
    }
}
