package life.engine.tile.kernel;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import life.core.MooreNeighbourhood;
import life.core.rule.Rule;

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

    record Sum(Bytecode ones, Bytecode twos) {

        /** A full adder. */
        static Sum of(Emitter emitter, Bytecode first, Bytecode second, Bytecode third) {
            Bytecode a = emitter.compute(first);
            Bytecode b = emitter.compute(second);
            Bytecode c = emitter.compute(third);
            Bytecode odd = emitter.compute(emitter.xor(a, b));
            return new Sum(
                    emitter.compute(emitter.xor(odd, c)),
                    emitter.compute(emitter.or(emitter.and(a, b), emitter.and(odd, c))));
        }
    }

    private final Rule rule;
    private final Emitter emitter;
    private final boolean counts;
    private final TruthTable table;

    Circuit(Rule rule, Emitter emitter) {
        this.rule = rule;
        this.emitter = emitter;
        this.counts = rule.isLifeLike();
        this.table = new TruthTable(counts ? 5 : 9, new BitSet(), new BitSet());
        for (int bits = 0; bits < 1 << 9; bits++) {
            MooreNeighbourhood cells = new MooreNeighbourhood(bits);
            BitSet cases = rule.givesLife(cells) ? table.trueCases() : table.falseCases();
            cases.set(counts ? countedCase(cells) : bits);
        }
    }

    /** A row's cells with their three-cell sums or, if the rule is not Life-like, their west and east neighbours. */
    Row rowInputs(Bytecode west, Bytecode centre, Bytecode east) {
        if (!counts) {
            return new Row(centre, west, east);
        }
        Sum sum = Sum.of(emitter, west, centre, east);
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
                ? ColumnCircuit.next(rule, emitter, above, middle, below)
                : next(withinWord(above), withinWord(middle), withinWord(below));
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
        Sum low = Sum.of(emitter, above.first(), middle.first(), below.first());
        Sum high = Sum.of(emitter, above.second(), middle.second(), below.second());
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
    private static int countedCase(MooreNeighbourhood cells) {
        int sum = Integer.bitCount(cells.bits());
        int centre = cells.isCentreAlive() ? 1 : 0;
        return (sum >> 1 & 1) << 4 | (sum >> 2 & 1) << 3 | (sum & 1) << 2 | centre << 1 | sum >> 3;
    }
}
