package life.analysis;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import life.core.Point;

/**
 * Every place that has a live cell in its 3 × 3 neighbourhood: what it sees there, and whose cells those are.
 *
 * <p>Each live cell tells its nine places. That goes wrong only across a seam, which may turn or mirror the view, so a
 * place that is told from across one looks for itself afterwards.
 */
final class Neighbourhoods {

    static final int CELLS = 9;
    static final int CENTRE = 4;

    /** The group of a place that sees cells of several groups, or sees across a seam. */
    static final int CONTESTED = -1;

    private final Places live;
    private final Surface surface;
    private final Places places;
    private int[] bits;
    private int[] groups;

    Neighbourhoods(Places live, IntUnaryOperator groupOfCell, Surface surface, Effort effort) {
        this.live = live;
        this.surface = surface;
        this.places = new Places(4 * live.size());
        this.bits = new int[5 * live.size() + CELLS];
        this.groups = new int[bits.length];
        for (int cell = 0; cell < live.size(); cell++) {
            effort.spend(1);
            announce(live.x(cell), live.y(cell), groupOfCell.applyAsInt(cell));
        }
    }

    /** The bit of a neighbourhood for its nth place in reading order. */
    static int bit(int n) {
        return 1 << (CELLS - 1 - n);
    }

    /** The numbers of the live cells round a place, in reading order, with {@link Places#ABSENT} for dead ones. */
    static int[] cellsRound(long x, long y, Places live, Surface surface) {
        boolean interior = surface.isInterior(x, y);
        int[] cells = new int[CELLS];
        for (int n = 0; n < CELLS; n++) {
            Point place = new Point(x + n % 3 - 1, y + n / 3 - 1);
            cells[n] = interior
                    ? live.numberOf(place)
                    : surface.edges().locate(place).map(live::numberOf).orElse(Places.ABSENT);
        }
        return cells;
    }

    int size() {
        return places.size();
    }

    long x(int place) {
        return places.x(place);
    }

    long y(int place) {
        return places.y(place);
    }

    /** The group whose cells a place sees, or {@link #CONTESTED}. */
    int group(int place) {
        return groups[place];
    }

    /** What a place sees, as the bits of a {@link life.core.MooreNeighbourhood}. */
    int bits(int place) {
        if (groups[place] != CONTESTED) {
            return bits[place];
        }
        int[] cells = cells(place);
        int seen = 0;
        for (int n = 0; n < CELLS; n++) {
            seen |= cells[n] == Places.ABSENT ? 0 : bit(n);
        }
        return seen;
    }

    int[] cells(int place) {
        return cellsRound(x(place), y(place), live, surface);
    }

    private void announce(long x, long y, int group) {
        boolean interior = surface.isInterior(x, y);
        for (int n = 0; n < CELLS; n++) {
            long seerX = x + 1 - n % 3;
            long seerY = y + 1 - n / 3;
            if (interior) {
                tell(seerX, seerY, bit(n), group);
            } else {
                surface.edges()
                        .locate(new Point(seerX, seerY))
                        .ifPresent(seer -> tell(seer.x(), seer.y(), bit(CENTRE), CONTESTED));
            }
        }
    }

    private void tell(long x, long y, int bit, int group) {
        int place = places.add(x, y);
        if (place == bits.length) {
            bits = Arrays.copyOf(bits, 2 * place);
            groups = Arrays.copyOf(groups, 2 * place);
        }
        groups[place] = bits[place] == 0 || groups[place] == group ? group : CONTESTED;
        bits[place] |= bit;
    }
}
