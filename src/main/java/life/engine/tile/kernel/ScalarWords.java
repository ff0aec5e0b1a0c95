package life.engine.tile.kernel;

import org.objectweb.asm.Opcodes;

/** Words of one row, in a {@code long}. */
final class ScalarWords extends Words {

    ScalarWords() {
        super(Opcodes.LLOAD, Opcodes.LSTORE);
    }

    @Override
    int rows() {
        return 1;
    }

    @Override
    Code constant(int row) {
        return Code.longInteger(row);
    }

    @Override
    Code read(Code array, Code index) {
        return array.then(index, Code.of(Opcodes.LALOAD));
    }

    @Override
    Code write(Code array, Code index, Code word) {
        return array.then(index, word, Code.of(Opcodes.LASTORE));
    }

    @Override
    Code logic(Operator operator, Code a, Code b) {
        return a.then(b, Code.of(operator.onLong));
    }

    @Override
    Code shift(Operator operator, Code word, int cells) {
        return word.then(Code.integer(cells), Code.of(operator.onLong));
    }

    @Override
    Code union(Code word) {
        return word;
    }
}
