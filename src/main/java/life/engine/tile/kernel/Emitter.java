package life.engine.tile.kernel;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Emits the bytecode of a method that computes on words, where a word is one or more rows of 64 cells. Most operations
 * only build an expression. {@link #compute} and {@link #add} append statements to the method.
 */
abstract sealed class Emitter permits ScalarEmitter, VectorEmitter {

    /** The slots for {@code this}, the arguments and the loop's counter. */
    static final int RESERVED_SLOTS = 9;

    /** The Vector API's operator names, each with the opcode for a {@code long}. */
    enum Operator {
        AND(Opcodes.LAND),
        OR(Opcodes.LOR),
        XOR(Opcodes.LXOR),
        LSHL(Opcodes.LSHL),
        LSHR(Opcodes.LUSHR);

        final int onLong;

        Operator(int onLong) {
            this.onLong = onLong;
        }
    }

    /** A local variable that holds a word. */
    record LocalVariable(Bytecode value, Bytecode store) {}

    private final int load;
    private final int store;
    private final List<Bytecode> method = new ArrayList<>();
    private int slots = RESERVED_SLOTS;

    Emitter(int load, int store) {
        this.load = load;
        this.store = store;
    }

    /** The number of rows in a word. */
    abstract int rows();

    /** The word in which every row is this number. */
    abstract Bytecode constant(long row);

    abstract Bytecode read(Bytecode array, Bytecode index);

    abstract Bytecode write(Bytecode array, Bytecode index, Bytecode word);

    abstract Bytecode logic(Operator operator, Bytecode a, Bytecode b);

    abstract Bytecode shift(Operator operator, Bytecode word, int cells);

    /** The word's rows where the test's rows are not 0, and 0 elsewhere. The test may be evaluated twice. */
    abstract Bytecode whereNonZero(Bytecode test, Bytecode word);

    /** The union of a word's rows, as a {@code long}. */
    abstract Bytecode union(Bytecode word);

    final Bytecode and(Bytecode a, Bytecode b) {
        return logic(Operator.AND, a, b);
    }

    final Bytecode or(Bytecode a, Bytecode b) {
        return logic(Operator.OR, a, b);
    }

    final Bytecode xor(Bytecode a, Bytecode b) {
        return logic(Operator.XOR, a, b);
    }

    /** Moves every cell east, to a higher bit. */
    final Bytecode east(Bytecode word, int cells) {
        return shift(Operator.LSHL, word, cells);
    }

    /** Moves every cell west, to a lower bit. */
    final Bytecode west(Bytecode word, int cells) {
        return shift(Operator.LSHR, word, cells);
    }

    final Bytecode not(Bytecode word) {
        return xor(word, constant(-1));
    }

    /** Appends a statement that stores the expression in a local variable, and returns an expression that reads it. */
    final Bytecode compute(Bytecode word) {
        return variable(word).value();
    }

    final LocalVariable variable(Bytecode initial) {
        LocalVariable variable = new LocalVariable(Bytecode.local(load, slots), Bytecode.local(store, slots));
        slots += 2; // A long takes two slots.
        assign(variable, initial);
        return variable;
    }

    final void assign(LocalVariable variable, Bytecode word) {
        add(word.then(variable.store()));
    }

    final void add(Bytecode statement) {
        method.add(statement);
    }

    /** Appends a statement that returns 0 if an {@code int} expression is 0. */
    final void returnIfZero(Bytecode test) {
        Label pastReturn = new Label();
        add(test.then(Bytecode.jump(Opcodes.IFNE, pastReturn)));
        returnLong(Bytecode.longInteger(0));
        add(Bytecode.mark(pastReturn));
    }

    final void returnLong(Bytecode value) {
        add(value.then(Bytecode.of(Opcodes.LRETURN)));
    }

    /** The method so far. */
    final List<Bytecode> method() {
        return method;
    }
}
