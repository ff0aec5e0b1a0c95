package life.engine.tile.kernel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds the gates for a truth table, as a binary decision diagram: the first input chooses between two functions of
 * the rest. A function that is met twice is built once, and a choice takes one gate or none where the two allow it.
 */
final class Gates {

    private final Words words;
    private final List<Code> inputs;
    private final Map<TruthTable, Code> built = new HashMap<>();

    Gates(Words words, List<Code> inputs) {
        this.words = words;
        this.inputs = inputs;
    }

    /** The word that gives the table's value in each bit. The table is over the last of the inputs. */
    Code of(TruthTable table) {
        if (table.isNeverTrue() || table.isNeverFalse()) {
            return words.constant(table.isNeverTrue() ? 0 : -1);
        }
        Code word = built.get(table);
        if (word == null) {
            Code first = inputs.get(inputs.size() - table.inputs());
            word = words.hold(choice(first, table.given(true), table.given(false)));
            built.put(table, word);
        }
        return word;
    }

    private Code choice(Code input, TruthTable ifSet, TruthTable ifClear) {
        if (ifSet.agreesWith(ifClear)) {
            return of(ifSet.mergedWith(ifClear));
        }
        if (ifClear.isNeverTrue()) {
            return ifSet.isNeverFalse() ? input : words.and(input, of(ifSet));
        }
        if (ifSet.isNeverTrue()) {
            return ifClear.isNeverFalse() ? words.not(input) : words.and(words.not(input), of(ifClear));
        }
        if (ifSet.isNeverFalse()) {
            return words.or(input, of(ifClear));
        }
        if (ifClear.isNeverFalse()) {
            return words.or(words.not(input), of(ifSet));
        }
        if (ifSet.negated().agreesWith(ifClear)) {
            return words.xor(input, of(ifSet.negated().mergedWith(ifClear)));
        }
        return words.xor(of(ifClear), words.and(input, words.xor(of(ifClear), of(ifSet))));
    }
}
