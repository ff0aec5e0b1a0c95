package life.engine.tile.kernel;

import java.util.BitSet;
import java.util.List;
import life.core.MooreNeighbourhood;
import life.core.rule.Rule;
import life.engine.tile.kernel.Circuit.Sum;

/**
 * A Life-like rule as logic gates, for a word that holds all the neighbours that matter. It takes 23 gates for Life.
 *
 * <p>It counts by columns, so that one adder serves both the west and the east column. The number of neighbours is then
 * a ones bit, and four bits of weight two, in two pairs. Those four are not added up, since most rules ask little of
 * them. Life asks only whether exactly one is set: whether their parity is odd, and just one pair has any.
 */
final class ColumnCircuit {

    private static final int INPUTS = 6;
    private static final int FIRST_PAIR = 0b0011;
    private static final int SECOND_PAIR = 0b1100;
    private static final int BOTH_PAIRS = FIRST_PAIR | SECOND_PAIR;

    private ColumnCircuit() {}

    /** The next generation of the middle one of three words, as if all cells beside them were dead. */
    static Bytecode next(Rule rule, Emitter emitter, Bytecode above, Bytecode middle, Bytecode below) {
        Sum column = Sum.of(emitter, above, below, middle);
        Sum low = Sum.of(
                emitter, emitter.east(column.ones(), 1), emitter.west(column.ones(), 1), emitter.xor(above, below));
        Bytecode a = emitter.compute(emitter.east(column.twos(), 1));
        Bytecode b = emitter.compute(emitter.west(column.twos(), 1));
        Bytecode c = emitter.compute(emitter.and(above, below));
        Bytecode d = low.twos();
        Bytecode parity = emitter.compute(emitter.xor(emitter.xor(a, b), emitter.xor(c, d)));
        Bytecode onePair = emitter.xor(emitter.or(a, b), emitter.or(c, d));
        Bytecode any = emitter.or(emitter.or(a, b), emitter.or(c, d));
        Bytecode all = emitter.and(emitter.and(a, b), emitter.and(c, d));
        return new BddSynthesizer(emitter, List.of(parity, onePair, low.ones(), middle, any, all)).of(tableOf(rule));
    }

    private static TruthTable tableOf(Rule rule) {
        TruthTable table = new TruthTable(INPUTS, new BitSet(), new BitSet());
        MooreNeighbourhood.all().forEach(cells -> {
            BitSet cases = rule.givesLife(cells) ? table.trueCases() : table.falseCases();
            for (int twos = 0; twos <= BOTH_PAIRS; twos++) {
                if (Integer.bitCount(twos) == cells.liveNeighbours() / 2) {
                    cases.set(caseOf(twos, cells));
                }
            }
        });
        return table;
    }

    /** The truth-table index of a neighbourhood whose bits of weight two are {@code twos}. */
    private static int caseOf(int twos, MooreNeighbourhood cells) {
        boolean[] inputs = {
            Integer.bitCount(twos) % 2 == 1,
            ((twos & FIRST_PAIR) == 0) != ((twos & SECOND_PAIR) == 0),
            cells.liveNeighbours() % 2 == 1,
            cells.isCentreAlive(),
            twos != 0,
            twos == BOTH_PAIRS
        };
        int index = 0;
        for (boolean input : inputs) {
            index = index << 1 | (input ? 1 : 0);
        }
        return index;
    }
}
