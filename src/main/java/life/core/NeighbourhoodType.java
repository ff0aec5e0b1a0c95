package life.core;

import java.util.Optional;

/** The neighbours that a rule counts: all 8, the 4 orthogonal ones, or 6 as on a hexagonal grid. */
enum NeighbourhoodType {
    MOORE("", 0b111_101_111),
    VON_NEUMANN("V", 0b010_101_010),
    HEXAGONAL("H", 0b110_101_011);

    private final String suffix;
    private final int neighbours;

    NeighbourhoodType(String suffix, int neighbours) {
        this.suffix = suffix;
        this.neighbours = neighbours;
    }

    String suffix() {
        return suffix;
    }

    int size() {
        return Integer.bitCount(neighbours);
    }

    int count(MooreNeighbourhood cells) {
        return Integer.bitCount(cells.bits() & neighbours);
    }

    /** The states of the centre and of these neighbours alone, packed in reading order. */
    int pack(MooreNeighbourhood cells) {
        int packed = 0;
        for (int bit = 8; bit >= 0; bit--) {
            if (((neighbours | MooreNeighbourhood.CENTRE) >> bit & 1) != 0) {
                packed = packed << 1 | (cells.bits() >> bit & 1);
            }
        }
        return packed;
    }

    /** The rule in B/S notation for this neighbourhood, if it can be written so. */
    Optional<String> format(Rule rule) {
        // Bit n stands for a dead centre with n neighbours, and bit 9 + n for a live one.
        int living = 0;
        int dying = 0;
        for (int bits = 0; bits < MooreNeighbourhood.COUNT; bits++) {
            MooreNeighbourhood cells = new MooreNeighbourhood(bits);
            int situation = 1 << (count(cells) + (cells.isCentreAlive() ? 9 : 0));
            if (rule.givesLife(cells)) {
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
