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

    /**
     * A row's cells, and two words derived from them: the ones and twos bits of the sum of three adjacent cells under a
     * Life-like rule, and otherwise the row shifted west and east.
     */
    record Row(Bytecode cells, Bytecode first, Bytecode second) {}

    private record Sum(Bytecode ones, Bytecode twos) {}

    private final Emitter emitter;
    private final boolean counts;
    private final TruthTable table;

    Circuit(Rule rule, Emitter emitter) {
        this.emitter = emitter;
        this.counts = rule.isLifeLike();
        this.table = new TruthTable(counts ? 5 : 9, new BitSet(), new BitSet());
        for (int bits = 0; bits < 1 << 9; bits++) {
            MooreNeighbourhood cells = new MooreNeighbourhood(bits);
            BitSet cases = rule.givesLife(cells) ? table.trueCases() : table.falseCases();
            cases.set(counts ? countedCase(Integer.bitCount(bits), cells.isCentreAlive() ? 1 : 0) : bits);
        }
    }

    /** A row's cells with their three-cell sums or, if the rule is not Life-like, their west and east neighbours. */
    Row rowInputs(Bytecode west, Bytecode centre, Bytecode east) {
        if (!counts) {
            return new Row(centre, west, east);
        }
        Sum sum = add(west, centre, east);
        return new Row(centre, sum.ones(), sum.twos());
    }

    /** The next generation of the middle one of three rows. */
    Bytecode next(Row above, Row middle, Row below) {
        return new BddSynthesizer(
                        emitter, counts ? countInputs(above, middle, below) : shapeInputs(above, middle, below))
                .of(table);
    }

    /** The next generation of the middle one of three words, as if all cells beside them were dead. */
    Bytecode nextWithinWord(Bytecode above, Bytecode middle, Bytecode below) {
        return counts
                ? new BddSynthesizer(emitter, columnInputs(above, middle, below)).of(columnTable())
                : next(withinWord(above), withinWord(middle), withinWord(below));
    }

    /**
     * Counts the eight neighbours by columns, so that one adder serves both side columns. The count is a ones bit and
     * four bits of weight two, in two pairs. Those four are not added up, since most rules ask little of them: in Life,
     * only whether exactly one is set, that is, whether their parity is odd and just one pair has any.
     */
    private List<Bytecode> columnInputs(Bytecode above, Bytecode middle, Bytecode below) {
        Sum column = add(above, below, middle);
        Sum low = add(emitter.east(column.ones(), 1), emitter.west(column.ones(), 1), emitter.xor(above, below));
        Bytecode a = emitter.compute(emitter.east(column.twos(), 1));
        Bytecode b = emitter.compute(emitter.west(column.twos(), 1));
        Bytecode c = emitter.compute(emitter.and(above, below));
        Bytecode d = low.twos();
        Bytecode parity = emitter.xor(emitter.xor(a, b), emitter.xor(c, d));
        Bytecode onePair = emitter.xor(emitter.or(a, b), emitter.or(c, d));
        Bytecode any = emitter.or(emitter.or(a, b), emitter.or(c, d));
        Bytecode all = emitter.and(emitter.and(a, b), emitter.and(c, d));
        return List.of(emitter.compute(parity), onePair, low.ones(), middle, any, all);
    }

    /** The rule as a function of {@link #columnInputs}. */
    private TruthTable columnTable() {
        TruthTable byColumns = new TruthTable(6, new BitSet(), new BitSet());
        for (int inputs = 0; inputs < 1 << 6; inputs++) {
            int twos = inputs & 15;
            int ones = inputs >> 4 & 1;
            int centre = inputs >> 5;
            int sum = 2 * Integer.bitCount(twos) + ones;
            if (sum <= 8) {
                int onePair = ((twos & 3) != 0) != ((twos & 12) != 0) ? 1 : 0;
                int index = (Integer.bitCount(twos) & 1) << 5
                        | onePair << 4
                        | ones << 3
                        | centre << 2
                        | (twos != 0 ? 2 : 0)
                        | (twos == 15 ? 1 : 0);
                (table.trueCases().get(countedCase(sum + centre, centre))
                                ? byColumns.trueCases()
                                : byColumns.falseCases())
                        .set(index);
            }
        }
        return byColumns;
    }

    private Row withinWord(Bytecode cells) {
        return rowInputs(/* west= */ emitter.east(cells, 1), cells, /* east= */ emitter.west(cells, 1));
    }

    private List<Bytecode> shapeInputs(Row... rows) {
        List<Bytecode> inputs = new ArrayList<>();
        for (Row row : rows) {
            inputs.addAll(
                    List.of(emitter.compute(row.first()), emitter.compute(row.cells()), emitter.compute(row.second())));
        }
        return inputs;
    }

    private List<Bytecode> countInputs(Row above, Row middle, Row below) {
        Sum low = add(above.first(), middle.first(), below.first());
        Sum high = add(above.second(), middle.second(), below.second());
        Bytecode carry = emitter.compute(emitter.and(low.twos(), high.ones()));
        Bytecode twos = emitter.compute(emitter.xor(low.twos(), high.ones()));
        Bytecode fours = emitter.compute(emitter.xor(carry, high.twos()));
        Bytecode eights = emitter.and(carry, high.twos());
        return List.of(twos, fours, low.ones(), emitter.compute(middle.cells()), eights);
    }

    /**
     * The truth-table index for a neighbourhood. The input order, twos, fours, ones, centre, eights, gives the common
     * rules the fewest gates.
     */
    private static int countedCase(int sum, int centre) {
        return (sum >> 1 & 1) << 4 | (sum >> 2 & 1) << 3 | (sum & 1) << 2 | centre << 1 | sum >> 3;
    }

    /** A full adder. */
    private Sum add(Bytecode first, Bytecode second, Bytecode third) {
        Bytecode a = emitter.compute(first);
        Bytecode b = emitter.compute(second);
        Bytecode c = emitter.compute(third);
        Bytecode odd = emitter.compute(emitter.xor(a, b));
        return new Sum(
                emitter.compute(emitter.xor(odd, c)),
                emitter.compute(emitter.or(emitter.and(a, b), emitter.and(odd, c))));
    }
}
