package life.engine.tile.kernel;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorOperators.Associative;
import jdk.incubator.vector.VectorOperators.Binary;
import jdk.incubator.vector.VectorSpecies;
import org.objectweb.asm.Opcodes;

/**
 * Words of consecutive rows, in the widest {@link LongVector} that the processor has: eight rows with AVX-512, four
 * with AVX2, two with NEON. The kernel calls the Vector API directly from its one method, because a vector that is
 * passed to a method which the JIT does not inline is put on the heap.
 */
final class VectorWords extends Words {

    private final Code species = Code.field(LongVector.class, "SPECIES_PREFERRED", VectorSpecies.class);

    VectorWords() {
        super(Opcodes.ALOAD, Opcodes.ASTORE);
    }

    @Override
    int rows() {
        return LongVector.SPECIES_PREFERRED.length();
    }

    @Override
    Code constant(int row) {
        return species.then(Code.longInteger(row), factory("broadcast", VectorSpecies.class, long.class));
    }

    @Override
    Code read(Code array, Code index) {
        return species.then(array, index, factory("fromArray", VectorSpecies.class, long[].class, int.class));
    }

    @Override
    Code write(Code array, Code index, Code word) {
        return word.then(array, index, call("intoArray", void.class, long[].class, int.class));
    }

    @Override
    Code logic(Operator operator, Code a, Code b) {
        return a.then(
                token(operator, Associative.class), b, call("lanewise", LongVector.class, Binary.class, Vector.class));
    }

    @Override
    Code shift(Operator operator, Code word, int cells) {
        return word.then(
                token(operator, Binary.class),
                Code.longInteger(cells),
                call("lanewise", LongVector.class, Binary.class, long.class));
    }

    @Override
    Code union(Code word) {
        return word.then(token(Operator.OR, Associative.class), call("reduceLanes", long.class, Associative.class));
    }

    private Code token(Operator operator, Class<?> type) {
        return Code.field(VectorOperators.class, operator.name(), type);
    }

    private Code factory(String name, Class<?>... parameters) {
        return Code.call(Opcodes.INVOKESTATIC, LongVector.class, name, LongVector.class, parameters);
    }

    private Code call(String name, Class<?> result, Class<?>... parameters) {
        return Code.call(Opcodes.INVOKEVIRTUAL, LongVector.class, name, result, parameters);
    }
}
