package life.engine.ltl;

import java.util.Arrays;
import java.util.Optional;
import life.core.Box;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;

/** The states of 64 × 64 cells, as one leaf for each bit plane. (left, top) is the first cell. */
@SuppressWarnings("ArrayRecordComponent") // The leaves are read in inner loops, and never compared.
record StateLeaf(long left, long top, Leaf[] planes) {

    private static final Box WHOLE = new Box(0, 0, Leaf.SIDE, Leaf.SIDE);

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

    /** The part of this leaf that is in an area, counted from its own corner. */
    Optional<Box> partIn(Box area) {
        Box leaf = new Box(left, top, Leaf.SIDE, Leaf.SIDE);
        return area.contains(leaf)
                ? Optional.of(WHOLE)
                : area.intersection(leaf).map(part -> part.translated(-left, -top));
    }

    /** Sets the part's rows to its cells that are in a state. The other rows are left alone. */
    void findCellsIn(int state, Box part, long[] rows) {
        int first = (int) part.y();
        int last = (int) part.bottom();
        Arrays.fill(rows, first, last + 1, Leaf.span((int) part.x(), (int) part.right()));
        for (int bit = 0; bit < planes.length; bit++) {
            Leaf plane = planes[bit];
            long inverted = (state >> bit & 1) - 1L;
            for (int y = first; y <= last; y++) {
                rows[y] &= plane.row(y) ^ inverted;
            }
        }
    }

    /** Removes from the rows the cells that are outside a part. */
    static void clip(long[] rows, Box part) {
        if (!part.contains(WHOLE)) {
            long columns = Leaf.span((int) part.x(), (int) part.right());
            for (int y = 0; y < Leaf.SIDE; y++) {
                rows[y] &= y >= part.y() && y <= part.bottom() ? columns : 0;
            }
        }
    }

    /**
     * The next generation of each plane, given where the counts allow birth and survival. A cell that is
     * neither empty nor surviving goes up by one state, and the last state is followed by 0.
     */
    Leaf[] next(long[] births, long[] survivals, int states) {
        if (states == 2) {
            long[] rows = new long[Leaf.SIDE];
            for (int y = 0; y < Leaf.SIDE; y++) {
                long alive = planes[0].row(y);
                rows[y] = (~alive & births[y]) | (alive & survivals[y]);
            }
            return new Leaf[] {Leaf.owning(rows)};
        }
        long[][] rows = new long[planes.length][];
        Arrays.setAll(rows, bit -> new long[Leaf.SIDE]);
        for (int y = 0; y < Leaf.SIDE; y++) {
            stepWithDecay(y, births[y], survivals[y], states, rows);
        }
        Leaf[] next = new Leaf[planes.length];
        Arrays.setAll(next, bit -> Leaf.owning(rows[bit]));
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
