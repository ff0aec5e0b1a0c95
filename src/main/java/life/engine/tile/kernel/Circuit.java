package life.engine.tile.kernel;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import life.core.MooreNeighbourhood;
import life.core.Rule;

/**
 * A rule as logic gates, which decide every cell of a word at once.
 *
 * <p>Under a life-like rule only the centre and the sum of all nine cells matter: in Life a sum of 3 gives life, 4
 * keeps the state, and any other gives death. So adders count first, each row's three cells and then the three rows,
 * with one word for each binary digit, and the rule is a small function of the digits and the centre. Any other rule is
 * a function of the nine cells themselves. Either way the function is read from the {@link Rule}.
 */
final class Circuit {

    /** A row, and two words about each cell's neighbours in it: the digits of a sum, or else those west and east. */
    record Row(Code cells, Code first, Code second) {}

    private record Sum(Code ones, Code twos) {}

    private final Words words;
    private final boolean counts;
    private final TruthTable table;

    Circuit(Rule rule, Words words) {
        this.words = words;
        this.counts = rule.isLifeLike();
        this.table = new TruthTable(counts ? 5 : 9, new BitSet(), new BitSet());
        for (int bits = 0; bits < 1 << 9; bits++) {
            MooreNeighbourhood cells = new MooreNeighbourhood(bits);
            BitSet cases = rule.givesLife(cells) ? table.trueCases() : table.falseCases();
            cases.set(counts ? countedCase(cells) : bits);
        }
    }

    /** What is needed of a row, given each cell and those to its west and east. */
    Row across(Code west, Code centre, Code east) {
        if (!counts) {
            return new Row(centre, west, east);
        }
        Sum sum = add(west, centre, east);
        return new Row(centre, sum.ones(), sum.twos());
    }

    /** The next generation of the middle one of three rows. */
    Code next(Row above, Row middle, Row below) {
        return new Gates(words, counts ? countInputs(above, middle, below) : shapeInputs(above, middle, below))
                .of(table);
    }

    private List<Code> shapeInputs(Row... rows) {
        List<Code> inputs = new ArrayList<>();
        for (Row row : rows) {
            inputs.addAll(List.of(words.hold(row.first()), words.hold(row.cells()), words.hold(row.second())));
        }
        return inputs;
    }

    private List<Code> countInputs(Row above, Row middle, Row below) {
        Sum low = add(above.first(), middle.first(), below.first());
        Sum high = add(above.second(), middle.second(), below.second());
        Code carry = words.hold(words.and(low.twos(), high.ones()));
        Code twos = words.hold(words.xor(low.twos(), high.ones()));
        Code fours = words.hold(words.xor(carry, high.twos()));
        Code eights = words.and(carry, high.twos());
        return List.of(twos, fours, low.ones(), words.hold(middle.cells()), eights);
    }

    /** The case in the order twos, fours, ones, centre, eights, which gives the common rules the fewest gates. */
    private static int countedCase(MooreNeighbourhood cells) {
        int sum = Integer.bitCount(cells.bits());
        int centre = cells.isCentreAlive() ? 1 : 0;
        return (sum >> 1 & 1) << 4 | (sum >> 2 & 1) << 3 | (sum & 1) << 2 | centre << 1 | sum >> 3;
    }

    /** A full adder. */
    private Sum add(Code first, Code second, Code third) {
        Code a = words.hold(first);
        Code b = words.hold(second);
        Code c = words.hold(third);
        Code odd = words.hold(words.xor(a, b));
        return new Sum(words.hold(words.xor(odd, c)), words.hold(words.or(words.and(a, b), words.and(odd, c))));
    }
}
