package life.engine.tile;

import java.util.function.Function;
import life.core.Automaton;
import life.core.Rule;
import life.engine.tile.TileUniverse.KernelSource;
import life.engine.tile.kernel.TileKernel;

/** Cells whose first plane holds the live cells, which the {@link TileKernel} of a two-state rule steps. */
abstract sealed class KernelCells extends TileCells permits TwoStateCells, GenerationsCells, HistoryCells {

    final TileBuffers alive;

    /** The kernel for each phase, as last {@linkplain #prepare prepared}. */
    final TileKernel[] kernels = new TileKernel[2];

    /** The work factor of the kernel alone. */
    final double kernelFactor;

    private final Rule[] visibleRules;
    private final Function<Rule, KernelSource> sourceFor;
    private final KernelSource[] sources = new KernelSource[2];

    KernelCells(
            Automaton automaton,
            Rule base,
            long generation,
            Function<Rule, KernelSource> sourceFor,
            TileBuffers... planes) {
        super(automaton, planes);
        this.alive = planes[0];
        this.kernelFactor = base.isLifeLike() ? 1 : 8; // A rule that depends on shapes needs far more gates.
        this.sourceFor = sourceFor;
        this.visibleRules =
                new Rule[] {base.against(base.backgroundAt(generation)), base.against(base.backgroundAt(generation + 1))
                };
    }

    @Override
    final void prepare(int phase, int tiles, long generations) {
        if (sources[phase] == null) {
            sources[phase] = sourceFor.apply(visibleRules[phase]);
        }
        kernels[phase] = sources[phase].kernelFor(tiles, generations);
    }

    @Override
    int population(int slot, int phase) {
        return alive.population(slot, phase);
    }
}
