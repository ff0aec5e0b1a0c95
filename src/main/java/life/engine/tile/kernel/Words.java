package life.engine.tile.kernel;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Writes a method that computes on words, where a word is one or more rows of 64 cells. The operations only build
 * expressions. What is to happen once, or in order, is added to the method with {@link #hold} or {@link #add}.
 */
abstract sealed class Words permits ScalarWords, VectorWords {

    /** The slots for {@code this}, the arguments and the loop's counter. */
    static final int RESERVED_SLOTS = 9;

    /** Named as in the Vector API, each with the instruction that does the same to a {@code long}. */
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
    record Variable(Code value, Code store) {}

    private final int load;
    private final int store;
    private final List<Code> method = new ArrayList<>();
    private int slots = RESERVED_SLOTS;

    Words(int load, int store) {
        this.load = load;
        this.store = store;
    }

    /** The number of rows in a word. */
    abstract int rows();

    /** The word in which every row is this small number. */
    abstract Code constant(int row);

    abstract Code read(Code array, Code index);

    abstract Code write(Code array, Code index, Code word);

    abstract Code logic(Operator operator, Code a, Code b);

    abstract Code shift(Operator operator, Code word, int cells);

    /** The union of a word's rows, as a {@code long}. */
    abstract Code union(Code word);

    final Code and(Code a, Code b) {
        return logic(Operator.AND, a, b);
    }

    final Code or(Code a, Code b) {
        return logic(Operator.OR, a, b);
    }

    final Code xor(Code a, Code b) {
        return logic(Operator.XOR, a, b);
    }

    /** Moves every cell east, to a higher bit. */
    final Code east(Code word, int cells) {
        return shift(Operator.LSHL, word, cells);
    }

    /** Moves every cell west, to a lower bit. */
    final Code west(Code word, int cells) {
        return shift(Operator.LSHR, word, cells);
    }

    final Code not(Code word) {
        return xor(word, constant(-1));
    }

    /** Computes a word here and now, for it to be used more than once. */
    final Code hold(Code word) {
        return variable(word).value();
    }

    final Variable variable(Code initial) {
        Variable variable = new Variable(Code.local(load, slots), Code.local(store, slots));
        slots += 2; // A long takes two slots.
        assign(variable, initial);
        return variable;
    }

    final void assign(Variable variable, Code word) {
        add(word.then(variable.store()));
    }

    final void add(Code statement) {
        method.add(statement);
    }

    /** The method so far. */
    final List<Code> method() {
        return method;
    }
}
