package life.engine.ltl;

import life.core.Box;
import org.jspecify.annotations.Nullable;

/** The cells in one square of the board, as a bitmap for each bit of their states. Only the part in use is stored. */
final class CellBlock {

    /** The present generation. All the planes cover one rectangle. */
    BlockPlane[] planes;

    /** The next generation, while it is being computed. */
    BlockPlane[] next;

    /** The box round the occupied cells. */
    @Nullable
    Box bounds;

    long population;

    CellBlock(int stateBits) {
        planes = BlockPlane.array(stateBits);
        next = BlockPlane.array(stateBits);
    }

    /** Finds the bounds and the population of the next generation. */
    void measureNext() {
        BlockPlane frame = next[0];
        int left = Integer.MAX_VALUE;
        int right = -1;
        int top = frame.height;
        int bottom = -1;
        long cells = 0;
        for (int strip = 0; strip < frame.strips; strip++) {
            long columns = 0;
            for (int y = 0; y < frame.height; y++) {
                long occupied = frame.words[strip * frame.height + y];
                for (int bit = 1; bit < next.length; bit++) {
                    occupied |= next[bit].words[strip * frame.height + y];
                }
                columns |= occupied;
                cells += Long.bitCount(occupied);
                if (occupied != 0) {
                    top = Math.min(top, y);
                    bottom = Math.max(bottom, y);
                }
            }
            if (columns != 0) {
                left = Math.min(left, strip * Long.SIZE + Long.numberOfTrailingZeros(columns));
                right = strip * Long.SIZE + 63 - Long.numberOfLeadingZeros(columns);
            }
        }
        population = cells;
        bounds = cells == 0 ? null : new Box(frame.left + left, frame.top + top, right - left + 1, bottom - top + 1);
    }

    /** Makes the next generation the present one. */
    void advance() {
        BlockPlane[] spare = planes;
        planes = next;
        next = spare;
    }
}
