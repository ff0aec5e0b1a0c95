package life.engine.tile;

import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.core.tree.Leaf;
import life.engine.tile.kernel.KernelSelector;
import life.engine.tile.kernel.TileKernel;

/**
 * Cells whose first plane is stepped by the {@link TileKernel} of a two-state rule. That plane is all that a rule such as
 * Conway's needs. Subclasses add planes for further states.
 */
non-sealed class KernelTiles extends TileStorage {
    /** The cells that count as live neighbours. */
    final TileBuffers alive;

    /** The kernel for each phase, as last {@linkplain #prepare prepared}. */
    final TileKernel[] kernels = new TileKernel[2];

    /** The work factor of the kernel alone. */
    final double kernelFactor;

    /** The rule that the stored cells follow in each phase. The two differ only under a flashing background. */
    final Rule[] rules;

    private final KernelSelector[] selectors = new KernelSelector[2];

    KernelTiles(Automaton automaton, Rule base, long generation, TileBuffers... planes) {
        super(automaton, planes);
        this.alive = planes[0];
        this.kernelFactor = base.isLifeLike() ? 1 : 8; // A rule that depends on shapes needs far more gates.
        this.rules =
                new Rule[] {base.against(base.backgroundAt(generation)), base.against(base.backgroundAt(generation + 1))
                };
    }

    @Override
    void prepare(int phase, int tiles, long generations) {
        if (selectors[phase] == null) {
            selectors[phase] = KernelSelector.of(rules[phase]);
        }
        kernels[phase] = selectors[phase].fastestFor(tiles, generations);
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

    @Override
    int population(int slot, int phase) {
        return alive.population(slot, phase);
    }
}
