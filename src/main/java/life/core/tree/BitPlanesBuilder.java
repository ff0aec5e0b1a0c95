package life.core.tree;

import java.util.ArrayList;
import java.util.List;

/** Collects cells with their states, in any order. */
public final class BitPlanesBuilder {

    private final List<QuadtreeBuilder> planes = new ArrayList<>(List.of(new QuadtreeBuilder()));

    /** The plane of bit 0, which is the only one that cells in state 1 need. */
    public QuadtreeBuilder lowest() {
        return planes.get(0);
    }

    /** Adds {@code length} cells in a state, from (x, y) rightwards. State 0 adds nothing. */
    public void addRun(long x, long y, long length, int state) {
        for (int bit = 0; bit < BitPlanes.bitsIn(state); bit++) {
            if (bit == planes.size()) {
                planes.add(new QuadtreeBuilder());
            }
            if ((state >> bit & 1) != 0) {
                planes.get(bit).addRun(x, y, length);
            }
        }
    }

    /** The cells gathered. The builder is empty afterwards. */
    public BitPlanes build() {
        return BitPlanes.of(planes.size(), bit -> planes.get(bit).build());
    }
}
