package life.engine.tile.kernel;

import org.objectweb.asm.Opcodes;

/** The back end in which a word is one row, in a {@code long}. */
final class ScalarEmitter extends Emitter {

    ScalarEmitter() {
        super(Opcodes.LLOAD, Opcodes.LSTORE);
    }

    @Override
    int rows() {
        return 1;
    }

    @Override
    Bytecode constant(long row) {
        return Bytecode.longInteger(row);
    }

    @Override
    Bytecode read(Bytecode array, Bytecode index) {
        return array.then(index, Bytecode.of(Opcodes.LALOAD));
    }

    @Override
    Bytecode write(Bytecode array, Bytecode index, Bytecode word) {
        return array.then(index, word, Bytecode.of(Opcodes.LASTORE));
    }

    @Override
    Bytecode logic(Operator operator, Bytecode a, Bytecode b) {
        return a.then(b, Bytecode.of(operator.onLong));
    }

    @Override
    Bytecode shift(Operator operator, Bytecode word, int cells) {
        return word.then(Bytecode.integer(cells), Bytecode.of(operator.onLong));
    }

    @Override
    Bytecode whereNonZero(Bytecode test, Bytecode word) {
        Bytecode signIfNonZero = or(test, test.then(Bytecode.of(Opcodes.LNEG)));
        return and(signIfNonZero.then(Bytecode.integer(Long.SIZE - 1), Bytecode.of(Opcodes.LSHR)), word);
    }

    @Override
    Bytecode union(Bytecode word) {
        return word;
    }
}
