package life.engine.tile.kernel;

import life.core.rule.Rule;
import life.engine.tile.kernel.Circuit.Row;
import life.engine.tile.kernel.Emitter.LocalVariable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Writes {@link TileKernel#step} for a rule. In Java it would read:
 *
 * <pre>{@code
 * if (mask.length == 0) return 0;
 * for (y = 0; y < LENGTH; y += rows in a word) {
 *     scratch[y], scratch[SECOND + y] = circuit.rowInputs(row y moved east, row y, row y moved west);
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
final class KernelCompiler {

    private static final Bytecode CELLS = Bytecode.local(Opcodes.ALOAD, 1);
    private static final Bytecode WEST = Bytecode.local(Opcodes.ILOAD, 2);
    private static final Bytecode TILE = Bytecode.local(Opcodes.ILOAD, 3);
    private static final Bytecode EAST = Bytecode.local(Opcodes.ILOAD, 4);
    private static final Bytecode MASK = Bytecode.local(Opcodes.ALOAD, 5);
    private static final Bytecode NEXT = Bytecode.local(Opcodes.ALOAD, 6);
    private static final Bytecode SCRATCH = Bytecode.local(Opcodes.ALOAD, 7);
    private static final Bytecode Y = Bytecode.local(Opcodes.ILOAD, 8);
    private static final Bytecode SET_Y = Bytecode.local(Opcodes.ISTORE, 8);

    /** Where in the scratch array each row's second word goes. */
    private static final int SECOND = TileKernel.SCRATCH_LENGTH / 2;

    private final Emitter emitter;
    private final Circuit circuit;

    private KernelCompiler(Rule rule, Emitter emitter) {
        this.emitter = emitter;
        this.circuit = new Circuit(rule, emitter);
    }

    static TileKernel write(Rule rule, Emitter emitter) {
        new KernelCompiler(rule, emitter).writeStep();
        return KernelFactory.instantiate(TileKernel.class, emitter);
    }

    private void writeStep() {
        emitter.returnIfZero(MASK.then(Bytecode.of(Opcodes.ARRAYLENGTH)));
        Label start = beginLoop(0);
        sumAcross();
        endLoop(start, TileKernel.LENGTH - 1);
        LocalVariable changes = emitter.variable(emitter.constant(0));
        start = beginLoop(TileKernel.TOP);
        emitter.assign(changes, emitter.or(changes.value(), store(circuit.next(row(-1), row(0), row(1)))));
        endLoop(start, TileKernel.BOTTOM);
        emitter.returnLong(emitter.union(changes.value()));
    }

    private void sumAcross() {
        Bytecode centre = emitter.compute(emitter.read(CELLS, index(TILE, 0)));
        Bytecode west =
                emitter.or(emitter.east(centre, 1), emitter.west(emitter.read(CELLS, index(WEST, 0)), Long.SIZE - 1));
        Bytecode east =
                emitter.or(emitter.west(centre, 1), emitter.east(emitter.read(CELLS, index(EAST, 0)), Long.SIZE - 1));
        Row row = circuit.rowInputs(west, centre, east);
        emitter.add(emitter.write(SCRATCH, Y, row.first()));
        emitter.add(emitter.write(SCRATCH, yPlus(SECOND), row.second()));
    }

    private Row row(int dy) {
        return new Row(
                emitter.read(CELLS, index(TILE, dy)),
                emitter.read(SCRATCH, yPlus(dy)),
                emitter.read(SCRATCH, yPlus(SECOND + dy)));
    }

    /** Stores a word within the mask, and gives the bits that this changed. */
    private Bytecode store(Bytecode result) {
        Bytecode old = emitter.compute(emitter.read(NEXT, index(TILE, 0)));
        Bytecode change = emitter.compute(emitter.and(emitter.xor(result, old), emitter.read(MASK, Y)));
        emitter.add(emitter.write(NEXT, index(TILE, 0), emitter.xor(old, change)));
        return change;
    }

    /** Returns where the loop's body starts. */
    private Label beginLoop(int firstRow) {
        Label start = new Label();
        emitter.add(Bytecode.integer(firstRow).then(SET_Y, Bytecode.mark(start)));
        return start;
    }

    private void endLoop(Label start, int lastRow) {
        emitter.add(yPlus(emitter.rows()).then(SET_Y, Y, Bytecode.integer(lastRow)));
        emitter.add(Bytecode.jump(Opcodes.IF_ICMPLE, start));
    }

    private static Bytecode index(Bytecode tile, int dy) {
        return tile.then(yPlus(dy), Bytecode.of(Opcodes.IADD));
    }

    private static Bytecode yPlus(int rows) {
        return Y.then(Bytecode.integer(rows), Bytecode.of(Opcodes.IADD));
    }
}
