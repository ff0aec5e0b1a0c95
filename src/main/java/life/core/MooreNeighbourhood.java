package life.core;

import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A cell and the eight round it.
 *
 * @param bits one for each live cell, in reading order: 256 is the north-west, 16 the centre and 1 the south-east
 */
public record MooreNeighbourhood(int bits) {

    /** The number of different neighbourhoods. */
    public static final int COUNT = 512;

    /** The centre's bit. */
    public static final int CENTRE = 16;

    public MooreNeighbourhood {
        if (bits < 0 || bits >= COUNT) {
            throw new IllegalArgumentException("a neighbourhood has nine bits, which " + bits + " does not fit");
        }
    }

    /** The neighbourhood of a cell on a board, looking across its edges. */
    public static MooreNeighbourhood of(Board board, Point centre) {
        return where((dx, dy) ->
                board.edges().locate(centre.plus(dx, dy)).filter(board::isAlive).isPresent());
    }

    /** The neighbourhood whose live cells are at the offsets that pass a test. */
    public static MooreNeighbourhood where(OffsetTest isAlive) {
        int bits = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                bits = bits << 1 | (isAlive.test(dx, dy) ? 1 : 0);
            }
        }
        return new MooreNeighbourhood(bits);
    }

    /** All 512 neighbourhoods. */
    public static Stream<MooreNeighbourhood> all() {
        return IntStream.range(0, COUNT).mapToObj(MooreNeighbourhood::new);
    }

    public boolean isCentreAlive() {
        return (bits & CENTRE) != 0;
    }

    /** How many of the eight neighbours are alive. */
    public int liveNeighbours() {
        return Integer.bitCount(bits & ~CENTRE);
    }

    /** Whether the cell at this offset from the centre, -1 to 1 each way, is alive. */
    public boolean isAlive(int dx, int dy) {
        return (bits & bitAt(dx, dy)) != 0;
    }

    private static int bitAt(int dx, int dy) {
        return 256 >> (3 * Objects.checkIndex(dy + 1, 3) + Objects.checkIndex(dx + 1, 3));
    }

    /** The neighbourhood with live and dead exchanged. */
    public MooreNeighbourhood inverted() {
        return new MooreNeighbourhood(COUNT - 1 - bits);
    }

    /** The neighbourhood rotated or reflected about its centre. */
    public MooreNeighbourhood oriented(Orientation orientation) {
        return where((dx, dy) -> {
            Point from = orientation.inverse().apply(new Point(dx, dy));
            return isAlive((int) from.x(), (int) from.y());
        });
    }

    /** A test of the cell at an offset from the centre, -1 to 1 each way. */
    @FunctionalInterface
    public interface OffsetTest {
        boolean test(int dx, int dy);
    }
}
