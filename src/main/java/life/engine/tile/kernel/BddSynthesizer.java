package life.engine.tile.kernel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds the gates for a truth table as a binary decision diagram: the first input selects between two functions of the
 * other inputs. Equal functions are built once, and a selection is simplified to one gate or none where possible.
 */
final class BddSynthesizer {

    private final Emitter emitter;
    private final List<Bytecode> inputs;
    private final Map<TruthTable, Bytecode> built = new HashMap<>();

    BddSynthesizer(Emitter emitter, List<Bytecode> inputs) {
        this.emitter = emitter;
        this.inputs = inputs;
    }

    /** The expression that computes the table's value in every bit. A table of n inputs uses the last n inputs. */
    Bytecode of(TruthTable table) {
        if (table.isNeverTrue() || table.isNeverFalse()) {
            return emitter.constant(table.isNeverTrue() ? 0 : -1);
        }
        Bytecode word = built.get(table);
        if (word == null) {
            Bytecode first = inputs.get(inputs.size() - table.inputs());
            word = emitter.compute(choice(first, table.given(true), table.given(false)));
            built.put(table, word);
        }
        return word;
    }

    private Bytecode choice(Bytecode input, TruthTable ifSet, TruthTable ifClear) {
        if (ifSet.agreesWith(ifClear)) {
            return of(ifSet.mergedWith(ifClear));
        }
        if (ifClear.isNeverTrue()) {
            return ifSet.isNeverFalse() ? input : emitter.and(input, of(ifSet));
        }
        if (ifSet.isNeverTrue()) {
            return ifClear.isNeverFalse() ? emitter.not(input) : emitter.and(emitter.not(input), of(ifClear));
        }
        if (ifSet.isNeverFalse()) {
            return emitter.or(input, of(ifClear));
        }
        if (ifClear.isNeverFalse()) {
            return emitter.or(emitter.not(input), of(ifSet));
        }
        if (ifSet.negated().agreesWith(ifClear)) {
            return emitter.xor(input, of(ifSet.negated().mergedWith(ifClear)));
        }
        return emitter.xor(of(ifClear), emitter.and(input, emitter.xor(of(ifClear), of(ifSet))));
    }
}
