package life.core.rule;

import java.util.List;
import java.util.Optional;
import life.core.MooreNeighbourhood;
import life.core.Orientation;

/** Hensel notation: a letter for each arrangement of a given number of neighbours, up to rotation and reflection. */
final class HenselNotation {

    /** The letters for 0 to 4 neighbours. A shape of more has the letter of its complement. */
    private static final List<String> LETTERS = List.of("", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz");

    /** One neighbourhood for each of those letters, as its top, middle and bottom row. */
    private static final int[][] SHAPES = {
        {},
        {0b100_000_000, 0b010_000_000},
        {0b110_000_000, 0b101_000_000, 0b010_100_000, 0b000_101_000, 0b001_100_000, 0b001_000_100},
        {
            0b110_100_000,
            0b101_000_100,
            0b010_101_000,
            0b111_000_000,
            0b011_100_000,
            0b010_001_100,
            0b101_100_000,
            0b011_000_100,
            0b100_101_000,
            0b100_001_100
        },
        {
            0b111_100_000,
            0b101_000_101,
            0b010_101_010,
            0b101_101_000,
            0b010_101_100,
            0b110_001_100,
            0b111_000_100,
            0b011_001_100,
            0b110_101_000,
            0b100_101_100,
            0b011_100_100,
            0b101_001_100,
            0b001_101_100
        }
    };

    private static final int ALL_NEIGHBOURS = 0b111_101_111;

    /** The letter of every neighbourhood with a dead centre. */
    private static final char[] LETTER_OF = new char[MooreNeighbourhood.COUNT];

    static {
        for (int count = 0; count <= 8; count++) {
            for (int i = 0; i < letters(count).length(); i++) {
                MooreNeighbourhood shape = new MooreNeighbourhood(shape(count, i));
                for (Orientation orientation : Orientation.values()) {
                    LETTER_OF[shape.oriented(orientation).bits()] =
                            letters(count).charAt(i);
                }
            }
        }
    }

    private HenselNotation() {}

    static String letters(int count) {
        return LETTERS.get(Math.min(count, 8 - count));
    }

    private static int shape(int count, int letterIndex) {
        return count <= 4 ? SHAPES[count][letterIndex] : ALL_NEIGHBOURS ^ SHAPES[8 - count][letterIndex];
    }

    /** The letter of the neighbours' shape. With none or all eight alive there is no letter, and this gives 0. */
    static char letter(MooreNeighbourhood cells) {
        return LETTER_OF[cells.bits() & ~MooreNeighbourhood.CENTRE];
    }

    /** The rule in canonical Hensel notation, if it is isotropic: unchanged by rotation and reflection. */
    static Optional<String> format(Rule rule) {
        boolean isotropic = rule.hasSymmetry(Orientation.CLOCKWISE) && rule.hasSymmetry(Orientation.FLIP_DIAGONAL);
        return isotropic
                ? Optional.of("B" + half(rule, 0) + "/S" + half(rule, MooreNeighbourhood.CENTRE))
                : Optional.empty();
    }

    private static String half(Rule rule, int centre) {
        StringBuilder half = new StringBuilder(gives(rule, centre) ? "0" : "");
        for (int count = 1; count < 8; count++) {
            StringBuilder with = new StringBuilder();
            StringBuilder without = new StringBuilder("-");
            for (int i = 0; i < letters(count).length(); i++) {
                (gives(rule, shape(count, i) | centre) ? with : without)
                        .append(letters(count).charAt(i));
            }
            if (!with.isEmpty()) {
                half.append(count)
                        .append(without.length() == 1 ? "" : with.length() <= without.length() ? with : without);
            }
        }
        return half.append(gives(rule, ALL_NEIGHBOURS | centre) ? "8" : "").toString();
    }

    private static boolean gives(Rule rule, int bits) {
        return rule.givesLife(new MooreNeighbourhood(bits));
    }
}
