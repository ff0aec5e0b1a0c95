package life.engine.tile.kernel;

import java.util.stream.LongStream;
import life.core.rule.Rule;
import life.engine.tile.kernel.Emitter.LocalVariable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Writes {@link RowKernel#step} for a rule. A kernel that compares would read, in Java:
 *
 * <pre>{@code
 * if (rows == 0) return 0;
 * do {
 *     y = min(lowest bit of rows, 64 - rows in a word);
 *     change = (circuit.next(cells[tile + y - 1], cells[tile + y], cells[tile + y + 1]) ^ next[tile + y]) & OWN_CELLS;
 *     next[tile + y] ^= change;
 *     columns |= change;
 *     changedRows |= change != 0 ? ROW_BITS[y] : 0;
 *     edgeRows |= (change & (WEST_EDGE | EAST_EDGE)) != 0 ? ROW_BITS[y] : 0;
 *     rows &= -1L << rows in a word << y;
 * } while (rows != 0);
 * changes[COLUMNS], changes[EDGE_ROWS] = union(columns), union(edgeRows);
 * return union(changedRows);
 * }</pre>
 *
 * <p>One that does not compare stores the circuit's whole word.
 */
final class RowKernelCompiler {

    /** Element y has only bit y set. The kernels read it. */
    static final long[] ROW_BITS =
            LongStream.range(0, Long.SIZE).map(y -> 1L << y).toArray();

    private static final Bytecode CELLS = Bytecode.local(Opcodes.ALOAD, 1);
    private static final Bytecode NEXT = Bytecode.local(Opcodes.ALOAD, 2);
    private static final Bytecode TILE = Bytecode.local(Opcodes.ILOAD, 3);
    private static final Bytecode ROWS = Bytecode.local(Opcodes.LLOAD, 4);
    private static final Bytecode SET_ROWS = Bytecode.local(Opcodes.LSTORE, 4);
    private static final Bytecode CHANGES = Bytecode.local(Opcodes.ALOAD, 6);
    private static final Bytecode Y = Bytecode.local(Opcodes.ILOAD, 7);
    private static final Bytecode SET_Y = Bytecode.local(Opcodes.ISTORE, 7);
    private static final Bytecode ANY_ROWS = ROWS.then(Bytecode.longInteger(0), Bytecode.of(Opcodes.LCMP));

    private final Emitter emitter;
    private final Circuit circuit;

    private RowKernelCompiler(Rule rule, Emitter emitter) {
        this.emitter = emitter;
        this.circuit = new Circuit(rule, emitter);
    }

    /** The rule must not have B0. */
    static RowKernel write(Rule rule, Emitter emitter, boolean compares) {
        RowKernelCompiler compiler = new RowKernelCompiler(rule, emitter);
        emitter.returnIfZero(ANY_ROWS);
        if (compares) {
            compiler.writeComparingStep();
        } else {
            compiler.writePlainStep();
        }
        return KernelFactory.instantiate(RowKernel.class, emitter);
    }

    private void writePlainStep() {
        Label start = beginLoop();
        emitter.add(emitter.write(NEXT, index(0), nextWord()));
        endLoop(start);
        emitter.returnLong(Bytecode.longInteger(0));
    }

    private void writeComparingStep() {
        Bytecode ownCells = emitter.compute(emitter.constant(RowKernel.OWN_CELLS));
        Bytecode edges = emitter.compute(emitter.constant(RowKernel.WEST_EDGE | RowKernel.EAST_EDGE));
        LocalVariable edgeRows = emitter.variable(emitter.constant(0));
        LocalVariable columns = emitter.variable(emitter.constant(0));
        LocalVariable rows = emitter.variable(emitter.constant(0));
        Label start = beginLoop();
        Bytecode old = emitter.compute(emitter.read(NEXT, index(0)));
        Bytecode change = emitter.compute(emitter.and(emitter.xor(nextWord(), old), ownCells));
        emitter.add(emitter.write(NEXT, index(0), emitter.xor(old, change)));
        emitter.assign(columns, emitter.or(columns.value(), change));
        Bytecode rowBits =
                emitter.compute(emitter.read(Bytecode.field(RowKernelCompiler.class, "ROW_BITS", long[].class), Y));
        emitter.assign(rows, emitter.or(rows.value(), emitter.whereNonZero(change, rowBits)));
        emitter.assign(
                edgeRows, emitter.or(edgeRows.value(), emitter.whereNonZero(emitter.and(change, edges), rowBits)));
        endLoop(start);
        report(RowKernel.COLUMNS, columns);
        report(RowKernel.EDGE_ROWS, edgeRows);
        emitter.returnLong(emitter.union(rows.value()));
    }

    private void report(int place, LocalVariable bits) {
        emitter.add(CHANGES.then(Bytecode.integer(place), emitter.union(bits.value()), Bytecode.of(Opcodes.LASTORE)));
    }

    private Bytecode nextWord() {
        return circuit.nextWithinWord(word(-1), word(0), word(1));
    }

    private Bytecode word(int dy) {
        return emitter.compute(emitter.read(CELLS, index(dy)));
    }

    /** Returns where the loop's body starts. */
    private Label beginLoop() {
        Label start = new Label();
        emitter.add(Bytecode.mark(start)
                .then(
                        ROWS,
                        Bytecode.call(Opcodes.INVOKESTATIC, Long.class, "numberOfTrailingZeros", int.class, long.class),
                        Bytecode.integer(Long.SIZE - emitter.rows()),
                        Bytecode.call(Opcodes.INVOKESTATIC, Math.class, "min", int.class, int.class, int.class),
                        SET_Y));
        return start;
    }

    private void endLoop(Label start) {
        Bytecode laterRows = Bytecode.longInteger(-1L << emitter.rows()).then(Y, Bytecode.of(Opcodes.LSHL));
        emitter.add(ROWS.then(
                laterRows, Bytecode.of(Opcodes.LAND), SET_ROWS, ANY_ROWS, Bytecode.jump(Opcodes.IFNE, start)));
    }

    private static Bytecode index(int dy) {
        return TILE.then(Y, Bytecode.of(Opcodes.IADD), Bytecode.integer(dy), Bytecode.of(Opcodes.IADD));
    }
}
