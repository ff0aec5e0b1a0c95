package life.core.rule;

import java.util.Optional;
import java.util.function.Predicate;
import life.core.MooreNeighbourhood;

/** The neighbours that a rule counts: all 8, the 4 orthogonal ones, or 6 as on a hexagonal grid. */
public enum NeighbourhoodType {
    MOORE("", 0b111_101_111),
    VON_NEUMANN("V", 0b010_101_010),
    HEXAGONAL("H", 0b110_101_011);

    private final String suffix;
    private final int neighbours;

    NeighbourhoodType(String suffix, int neighbours) {
        this.suffix = suffix;
        this.neighbours = neighbours;
    }

    /** The letter that ends a rule in B/S notation. */
    String suffix() {
        return suffix;
    }

    /** The number of neighbours. */
    public int size() {
        return Integer.bitCount(neighbours);
    }

    /** The number of these neighbours that are alive. */
    public int count(MooreNeighbourhood cells) {
        return Integer.bitCount(cells.bits() & neighbours);
    }

    /** The neighbourhood in which exactly these neighbours are alive. */
    public MooreNeighbourhood cells() {
        return new MooreNeighbourhood(neighbours);
    }

    /** The set of states that these neighbours have. Bit s stands for state s, which must be below 32. */
    int statesIn(Automaton.Neighbours around) {
        MooreNeighbourhood adjacent = cells();
        int states = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                states |= adjacent.isAlive(dx, dy) ? 1 << around.stateAt(dx, dy) : 0;
            }
        }
        return states;
    }

    /** A set of states in the form that {@link #statesIn} gives. */
    static int setOf(int... states) {
        int set = 0;
        for (int state : states) {
            set |= 1 << state;
        }
        return set;
    }

    /** A bit for the centre and for each of these neighbours, in reading order: an index into a MAP rule. */
    int pack(MooreNeighbourhood cells) {
        int packed = 0;
        for (int bit = 8; bit >= 0; bit--) {
            if (((neighbours | MooreNeighbourhood.CENTRE) >> bit & 1) != 0) {
                packed = packed << 1 | (cells.bits() >> bit & 1);
            }
        }
        return packed;
    }

    /** A rule in B/S notation, if the number of these neighbours that are alive is all that matters to it. */
    Optional<String> format(Predicate<MooreNeighbourhood> givesLife) {
        // Bit n stands for a dead centre with n neighbours, and bit 9 + n for a live one.
        int living = 0;
        int dying = 0;
        for (int bits = 0; bits < MooreNeighbourhood.COUNT; bits++) {
            MooreNeighbourhood cells = new MooreNeighbourhood(bits);
            int situation = 1 << (count(cells) + (cells.isCentreAlive() ? 9 : 0));
            if (givesLife.test(cells)) {
                living |= situation;
            } else {
                dying |= situation;
            }
        }
        return (living & dying) == 0
                ? Optional.of("B" + digits(living) + "/S" + digits(living >> 9) + suffix)
                : Optional.empty();
    }

    private static String digits(int counts) {
        StringBuilder digits = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            if ((counts >> count & 1) != 0) {
                digits.append(count);
            }
        }
        return digits.toString();
    }
}
