package life.engine.tile.kernel;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorOperators.Associative;
import jdk.incubator.vector.VectorOperators.Binary;
import jdk.incubator.vector.VectorSpecies;
import org.objectweb.asm.Opcodes;

/**
 * The back end in which a word is consecutive rows in the processor's widest {@link LongVector}: eight rows with
 * AVX-512, four with AVX2, two with NEON. The kernel calls the Vector API directly from its single method, because a
 * vector passed to a method that the JIT does not inline is allocated on the heap.
 */
final class VectorEmitter extends Emitter {

    private final Bytecode species = Bytecode.field(LongVector.class, "SPECIES_PREFERRED", VectorSpecies.class);

    VectorEmitter() {
        super(Opcodes.ALOAD, Opcodes.ASTORE);
    }

    @Override
    int rows() {
        return LongVector.SPECIES_PREFERRED.length();
    }

    @Override
    Bytecode constant(long row) {
        return species.then(Bytecode.longInteger(row), factory("broadcast", VectorSpecies.class, long.class));
    }

    @Override
    Bytecode read(Bytecode array, Bytecode index) {
        return species.then(array, index, factory("fromArray", VectorSpecies.class, long[].class, int.class));
    }

    @Override
    Bytecode write(Bytecode array, Bytecode index, Bytecode word) {
        return word.then(array, index, call("intoArray", void.class, long[].class, int.class));
    }

    @Override
    Bytecode logic(Operator operator, Bytecode a, Bytecode b) {
        return a.then(
                token(operator, Associative.class), b, call("lanewise", LongVector.class, Binary.class, Vector.class));
    }

    @Override
    Bytecode shift(Operator operator, Bytecode word, int cells) {
        return word.then(
                token(operator, Binary.class),
                Bytecode.longInteger(cells),
                call("lanewise", LongVector.class, Binary.class, long.class));
    }

    @Override
    Bytecode whereNonZero(Bytecode test, Bytecode word) {
        Bytecode isZero = test.then(constant(0), call("eq", VectorMask.class, Vector.class));
        return word.then(constant(0), isZero, call("blend", LongVector.class, Vector.class, VectorMask.class));
    }

    @Override
    Bytecode union(Bytecode word) {
        return word.then(token(Operator.OR, Associative.class), call("reduceLanes", long.class, Associative.class));
    }

    private Bytecode token(Operator operator, Class<?> type) {
        return Bytecode.field(VectorOperators.class, operator.name(), type);
    }

    private Bytecode factory(String name, Class<?>... parameters) {
        return Bytecode.call(Opcodes.INVOKESTATIC, LongVector.class, name, LongVector.class, parameters);
    }

    private Bytecode call(String name, Class<?> result, Class<?>... parameters) {
        return Bytecode.call(Opcodes.INVOKEVIRTUAL, LongVector.class, name, result, parameters);
    }
}
