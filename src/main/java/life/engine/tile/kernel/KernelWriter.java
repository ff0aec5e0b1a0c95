package life.engine.tile.kernel;

import java.lang.reflect.Method;
import life.core.Rule;
import life.engine.tile.kernel.Circuit.Row;
import life.engine.tile.kernel.Words.Variable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Writes {@link Kernel#step} for a rule. In Java it would read:
 *
 * <pre>{@code
 * if (mask.length == 0) return 0;
 * for (y = 0; y < LENGTH; y += rows in a word) {
 *     scratch[y], scratch[SECOND + y] = circuit.across(row y moved east, row y, row y moved west);
 * }
 * changes = 0;
 * for (y = TOP; y <= BOTTOM; y += rows in a word) {
 *     change = (circuit.next(row(y - 1), row(y), row(y + 1)) ^ next[tile + y]) & mask[y];
 *     next[tile + y] ^= change;
 *     changes |= change;
 * }
 * return union(changes);
 * }</pre>
 *
 * <p>The first loop is there because each row's results are needed three times, and in other lanes of a vector.
 */
final class KernelWriter {

    private static final Code CELLS = Code.local(Opcodes.ALOAD, 1);
    private static final Code WEST = Code.local(Opcodes.ILOAD, 2);
    private static final Code TILE = Code.local(Opcodes.ILOAD, 3);
    private static final Code EAST = Code.local(Opcodes.ILOAD, 4);
    private static final Code MASK = Code.local(Opcodes.ALOAD, 5);
    private static final Code NEXT = Code.local(Opcodes.ALOAD, 6);
    private static final Code SCRATCH = Code.local(Opcodes.ALOAD, 7);
    private static final Code Y = Code.local(Opcodes.ILOAD, 8);
    private static final Code SET_Y = Code.local(Opcodes.ISTORE, 8);

    /** Where in the scratch array each row's second word goes. */
    private static final int SECOND = Kernel.SCRATCH_LENGTH / 2;

    private final Words words;
    private final Circuit circuit;

    private KernelWriter(Rule rule, Words words) {
        this.words = words;
        this.circuit = new Circuit(rule, words);
    }

    static Kernel write(Rule rule, Words words) {
        new KernelWriter(rule, words).writeStep();
        try {
            Method step = Kernel.class.getMethod(
                    "step", long[].class, int.class, int.class, int.class, long[].class, long[].class, long[].class);
            String name = words.getClass().getName().replace("Words", "Kernel");
            return (Kernel) HiddenClass.instantiate(name, step, words.method());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the kernel for " + rule + " cannot be loaded", e);
        }
    }

    private void writeStep() {
        returnIfMaskIsEmpty();
        Label start = beginLoop(0);
        sumAcross();
        endLoop(start, Kernel.LENGTH - 1);
        Variable changes = words.variable(words.constant(0));
        start = beginLoop(Kernel.TOP);
        words.assign(changes, words.or(changes.value(), store(circuit.next(row(-1), row(0), row(1)))));
        endLoop(start, Kernel.BOTTOM);
        words.add(words.union(changes.value()).then(Code.of(Opcodes.LRETURN)));
    }

    private void returnIfMaskIsEmpty() {
        Code leave = Code.longInteger(0).then(Code.of(Opcodes.LRETURN));
        Label pastLeave = new Label();
        words.add(MASK.then(
                Code.of(Opcodes.ARRAYLENGTH), Code.jump(Opcodes.IFNE, pastLeave), leave, Code.mark(pastLeave)));
    }

    private void sumAcross() {
        Code centre = words.hold(words.read(CELLS, index(TILE, 0)));
        Code west = words.or(words.east(centre, 1), words.west(words.read(CELLS, index(WEST, 0)), Long.SIZE - 1));
        Code east = words.or(words.west(centre, 1), words.east(words.read(CELLS, index(EAST, 0)), Long.SIZE - 1));
        Row row = circuit.across(west, centre, east);
        words.add(words.write(SCRATCH, Y, row.first()));
        words.add(words.write(SCRATCH, yPlus(SECOND), row.second()));
    }

    private Row row(int dy) {
        return new Row(
                words.read(CELLS, index(TILE, dy)),
                words.read(SCRATCH, yPlus(dy)),
                words.read(SCRATCH, yPlus(SECOND + dy)));
    }

    /** Stores a word within the mask, and gives the bits that this changed. */
    private Code store(Code result) {
        Code old = words.hold(words.read(NEXT, index(TILE, 0)));
        Code change = words.hold(words.and(words.xor(result, old), words.read(MASK, Y)));
        words.add(words.write(NEXT, index(TILE, 0), words.xor(old, change)));
        return change;
    }

    /** Returns where the loop's body starts. */
    private Label beginLoop(int firstRow) {
        Label start = new Label();
        words.add(Code.integer(firstRow).then(SET_Y, Code.mark(start)));
        return start;
    }

    private void endLoop(Label start, int lastRow) {
        words.add(yPlus(words.rows()).then(SET_Y, Y, Code.integer(lastRow)));
        words.add(Code.jump(Opcodes.IF_ICMPLE, start));
    }

    private static Code index(Code tile, int dy) {
        return tile.then(yPlus(dy), Code.of(Opcodes.IADD));
    }

    private static Code yPlus(int rows) {
        return Y.then(Code.integer(rows), Code.of(Opcodes.IADD));
    }
}
