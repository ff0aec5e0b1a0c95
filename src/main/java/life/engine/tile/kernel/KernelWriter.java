package life.engine.tile.kernel;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import life.core.Rule;
import life.engine.tile.kernel.Code.Op;
import life.engine.tile.kernel.Words.Variable;

/**
 * Writes {@link Kernel#step} for a rule. In Java it would read:
 *
 * <pre>{@code
 * if (mask.length == 0) return 0;
 * changes = 0;
 * for (y = TOP; y <= BOTTOM; y += rows in a word) {
 *     change = (circuit.next(row(y - 1), row(y), row(y + 1)) ^ next[tile + y]) & mask[y];
 *     next[tile + y] ^= change;
 *     changes |= change;
 * }
 * return union(changes);
 * }</pre>
 */
final class KernelWriter {

    private static final Code CELLS = Code.local(Op.ALOAD, 1);
    private static final Code WEST = Code.local(Op.ILOAD, 2);
    private static final Code TILE = Code.local(Op.ILOAD, 3);
    private static final Code EAST = Code.local(Op.ILOAD, 4);
    private static final Code MASK = Code.local(Op.ALOAD, 5);
    private static final Code NEXT = Code.local(Op.ALOAD, 6);
    private static final Code Y = Code.local(Op.ILOAD, 7);
    private static final Code SET_Y = Code.local(Op.ISTORE, 7);

    private final Words words;
    private final Circuit circuit;
    private final Variable changes;

    private KernelWriter(Rule rule, Words words) {
        this.words = words;
        this.circuit = new Circuit(rule, words);
        returnIfMaskIsEmpty();
        this.changes = words.variable(words.constant(0));
    }

    static Kernel write(Rule rule, Words words) {
        new KernelWriter(rule, words).writeStep();
        try {
            Method step = Kernel.class.getMethod(
                    "step", long[].class, int.class, int.class, int.class, long[].class, long[].class);
            String name = words.getClass().getName().replace("Words", "Kernel");
            return (Kernel) words.file.instantiate(name, step, words.method(), words.slots());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the kernel for " + rule + " cannot be loaded", e);
        }
    }

    private void writeStep() {
        words.add(Code.integer(Kernel.TOP).then(SET_Y));
        if (words.rows() == 1) {
            slideDownRows();
        } else {
            int start = words.method().length();
            store(circuit.next(row(-1), row(0), row(1)));
            repeatFrom(start);
        }
        words.add(words.union(changes.value()).then(Code.of(Op.LRETURN)));
    }

    private void returnIfMaskIsEmpty() {
        Code leave = Code.integer(0).then(Code.of(Op.I2L), Code.of(Op.LRETURN));
        int pastLeave = Code.of(Op.IFNE, 0).length() + leave.length();
        words.add(MASK.then(Code.of(Op.ARRAYLENGTH), Code.of(Op.IFNE, pastLeave), leave));
    }

    /** When a word is one row, two of the three rows are left over from the turn before. */
    private void slideDownRows() {
        List<Variable> above = variables(row(-1));
        List<Variable> middle = variables(row(0));
        int start = words.method().length();
        List<Code> below = row(1);
        store(circuit.next(values(above), values(middle), below));
        for (int i = 0; i < below.size(); i++) {
            words.assign(above.get(i), middle.get(i).value());
            words.assign(middle.get(i), below.get(i));
        }
        repeatFrom(start);
    }

    private List<Code> row(int dy) {
        Code centre = words.hold(words.read(CELLS, index(TILE, dy)));
        Code west = words.or(words.east(centre, 1), words.west(words.read(CELLS, index(WEST, dy)), Long.SIZE - 1));
        Code east = words.or(words.west(centre, 1), words.east(words.read(CELLS, index(EAST, dy)), Long.SIZE - 1));
        return circuit.row(words.hold(west), centre, words.hold(east));
    }

    private void store(Code result) {
        Code old = words.hold(words.read(NEXT, index(TILE, 0)));
        Code change = words.hold(words.and(words.xor(result, old), words.read(MASK, Y)));
        words.add(words.write(NEXT, index(TILE, 0), words.xor(old, change)));
        words.assign(changes, words.or(changes.value(), change));
    }

    private void repeatFrom(int start) {
        words.add(yPlus(words.rows()).then(SET_Y, Y, Code.integer(Kernel.BOTTOM)));
        words.add(Code.of(Op.IF_ICMPLE, start - words.method().length()));
    }

    private List<Variable> variables(List<Code> initial) {
        List<Variable> variables = new ArrayList<>();
        for (Code word : initial) {
            variables.add(words.variable(word));
        }
        return variables;
    }

    private static List<Code> values(List<Variable> variables) {
        List<Code> values = new ArrayList<>();
        for (Variable variable : variables) {
            values.add(variable.value());
        }
        return values;
    }

    private static Code index(Code tile, int dy) {
        return tile.then(yPlus(dy), Code.of(Op.IADD));
    }

    private static Code yPlus(int rows) {
        return Y.then(Code.integer(rows), Code.of(Op.IADD));
    }
}
