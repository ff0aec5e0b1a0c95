package life.engine.tile;

import java.util.function.Function;
import life.core.Rule;
import life.core.tree.Leaf;
import life.engine.tile.kernel.TileKernel;

/** The cells under a two-state rule, such as Conway's: one plane, and nothing to do but run the kernel. */
final class TwoStateCells extends KernelCells {

    TwoStateCells(Rule rule, long generation, Function<Rule, TileUniverse.KernelSource> kernels) {
        super(rule, rule, generation, kernels, TileBuffers.twoPhases());
    }

    @Override
    Worker newWorker() {
        long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
        return (west, slot, east, phase) -> alive.step(kernels[phase], west, slot, east, phase, scratch);
    }

    @Override
    double workFactor() {
        return kernelFactor;
    }

    @Override
    int load(int slot, Leaf[] bits, int phase) {
        return alive.load(slot, bits[0], phase);
    }

    @Override
    void read(int slot, int phase, long[][] bits) {
        alive.read(slot, phase, bits[0]);
    }
}
