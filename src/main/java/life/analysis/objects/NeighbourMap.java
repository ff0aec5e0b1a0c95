package life.analysis.objects;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import life.core.Point;

/**
 * The 3 × 3 neighbourhood of every position that has a live cell in it, and the group to which those cells belong.
 *
 * <p>Each live cell sets its own bit in the neighbourhoods of the nine positions around it. That would be wrong across
 * a seam, which may rotate or mirror the neighbourhood. So positions next to a live cell on the board's edge are marked
 * {@link #SHARED}, and their neighbourhoods are looked up cell by cell instead.
 */
public final class NeighbourMap {

    public static final int CELLS = 9;
    public static final int CENTRE = 4;

    /** The group of a position whose neighbourhood has cells of several groups, or a cell on the edge of the board. */
    public static final int SHARED = -1;

    private final PointIndex live;
    private final Topology topology;
    private final PointIndex places;
    private int[] bits;
    private int[] groups;

    public NeighbourMap(PointIndex live, IntUnaryOperator groupOfCell, Topology topology, WorkBudget budget) {
        this.live = live;
        this.topology = topology;
        this.places = new PointIndex(4 * live.size());
        this.bits = new int[5 * live.size() + CELLS];
        this.groups = new int[bits.length];
        for (int cell = 0; cell < live.size(); cell++) {
            budget.spend(1);
            addToNeighbours(live.x(cell), live.y(cell), groupOfCell.applyAsInt(cell));
        }
    }

    /** The bit for the nth position of a neighbourhood, in reading order. */
    public static int bit(int n) {
        return 1 << (CELLS - 1 - n);
    }

    /** The connected components, or islands, of the cells: sets of the indices of cells that touch, even diagonally. */
    public static UnionFind islandsOf(PointIndex cells, Topology topology, WorkBudget budget) {
        UnionFind islands = new UnionFind(cells.size());
        for (int cell = 0; cell < cells.size(); cell++) {
            budget.spend(1);
            for (int neighbour : liveCellsAround(cells.x(cell), cells.y(cell), cells, topology)) {
                if (neighbour != PointIndex.ABSENT) {
                    islands.merge(cell, neighbour);
                }
            }
        }
        return islands;
    }

    /** The indices of the nine cells around a position, in reading order; {@link PointIndex#ABSENT} for dead ones. */
    private static int[] liveCellsAround(long x, long y, PointIndex live, Topology topology) {
        boolean interior = topology.isInterior(x, y);
        int[] cells = new int[CELLS];
        for (int n = 0; n < CELLS; n++) {
            Point place = new Point(x + n % 3 - 1, y + n / 3 - 1);
            cells[n] = interior
                    ? live.indexOf(place)
                    : topology.edges().locate(place).map(live::indexOf).orElse(PointIndex.ABSENT);
        }
        return cells;
    }

    /** The positions. The other methods take an index into these. */
    public PointIndex places() {
        return places;
    }

    /** The group of the live cells in a position's neighbourhood, or {@link #SHARED}. */
    public int group(int place) {
        return groups[place];
    }

    /** A position's neighbourhood, as the bits of a {@link life.core.MooreNeighbourhood}. */
    public int bits(int place) {
        if (groups[place] != SHARED) {
            return bits[place];
        }
        int[] cells = cells(place);
        int seen = 0;
        for (int n = 0; n < CELLS; n++) {
            seen |= cells[n] == PointIndex.ABSENT ? 0 : bit(n);
        }
        return seen;
    }

    /** The indices of the live cells in a position's neighbourhood, as {@link #liveCellsAround} gives them. */
    public int[] cells(int place) {
        return liveCellsAround(places.x(place), places.y(place), live, topology);
    }

    private void addToNeighbours(long x, long y, int group) {
        boolean interior = topology.isInterior(x, y);
        for (int n = 0; n < CELLS; n++) {
            long neighbourX = x + 1 - n % 3;
            long neighbourY = y + 1 - n / 3;
            if (interior) {
                addTo(neighbourX, neighbourY, bit(n), group);
            } else {
                topology.edges()
                        .locate(new Point(neighbourX, neighbourY))
                        .ifPresent(neighbour -> addTo(neighbour.x(), neighbour.y(), bit(CENTRE), SHARED));
            }
        }
    }

    private void addTo(long x, long y, int bit, int group) {
        int place = places.add(x, y);
        if (place == bits.length) {
            bits = Arrays.copyOf(bits, 2 * place);
            groups = Arrays.copyOf(groups, 2 * place);
        }
        groups[place] = bits[place] == 0 || groups[place] == group ? group : SHARED;
        bits[place] |= bit;
    }
}
