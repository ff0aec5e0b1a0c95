package life.engine.hash;

import java.math.BigInteger;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.error.CoordinateLimitException;
import life.core.rule.Automaton;
import life.core.tree.Node;
import life.engine.hash.leaf.BaseCase;
import org.jspecify.annotations.Nullable;

/**
 * The state of HashLife for one automaton: the node tables and the current root. A cancelled operation leaves the root as it
 * was and keeps the results computed so far. After an {@link OutOfMemoryError} the universe must not be used again.
 */
public final class HashLifeUniverse {

    private final Safepoint safepoint = new Safepoint(this::collectIfFull);
    private final long budget;
    private final boolean backgroundFlashes;
    private final NodeStore store;
    private final QuadtreeConverter converter;
    private final GridSelector grids;
    private PopulationCache populations;

    /** The cells during a step that is taken on a grid. */
    private @Nullable NodeGrid grid;

    /** The generations that the latest step advanced. */
    private long lastStep;

    private RootNode root = new RootNode(RootNode.MIN_LEVEL, NodeTable.EMPTY);

    /** An empty universe, which collects its garbage whenever its tables pass the budget in bytes. */
    public HashLifeUniverse(Automaton automaton, long budget) {
        this.budget = budget;
        this.backgroundFlashes = automaton.flashes();
        this.store = new NodeStore(BaseCase.of(automaton), safepoint);
        this.grids = new GridSelector(store);
        this.converter = new QuadtreeConverter(store);
        this.populations = new PopulationCache(store);
    }

    /** Replaces the cells. Returns false if it was cancelled first. */
    public boolean load(Board board, CancellationToken token) {
        return safepoint.attempt(
                () -> {
                    root = converter.toRoot(board);
                    collectIfFull();
                },
                token);
    }

    /**
     * Advances the cells by up to 2<sup>exponent</sup> generations. Under a flashing background, a step from an odd
     * generation must be one generation.
     *
     * @return the generations advanced: 0 if it was cancelled, and otherwise even unless the exponent is 0
     */
    public long step(long generation, int exponent, CancellationToken token) {
        Step step = new Step(exponent, backgroundFlashes && generation % 2 != 0);
        try {
            return safepoint.attempt(() -> advance(step), token) ? lastStep : 0;
        } finally {
            grid = null;
            store.abandon();
        }
    }

    /** The template's rule and edges, with the present cells. */
    public Board toBoard(Board template) {
        return converter.toBoard(root, template);
    }

    /** The number of live cells. */
    public BigInteger population() {
        return populations.of(root.level(), root.node());
    }

    /** The work done, in units of computing one node's result. */
    public long nodesEvaluated() {
        return safepoint.nodesPassed();
    }

    /** The size of the tables. */
    public long bytes() {
        return store.bytes();
    }

    private void advance(Step step) {
        grid = grids.select(root, step, lastStep);
        lastStep = grid == null ? step.generations() : grid.advance(step);
        root = inRange(grid == null ? root.after(step, store) : grid.toRoot());
    }

    private static RootNode inRange(RootNode root) {
        if (root.level() > Node.MAX_LEVEL) {
            throw new CoordinateLimitException();
        }
        return root;
    }

    private void collectIfFull() {
        if (fullness() > 1) {
            collect(true);
            if (fullness() > 0.5) {
                collect(false);
            }
            if (fullness() > 0.9) {
                throw new OutOfMemoryError("the pattern is too complex for HashLife's share of the memory");
            }
        }
    }

    /** The fraction of the memory budget in use, or the fraction of a level's node ids in use if that is larger. */
    private double fullness() {
        return Math.max((double) bytes() / budget, store.largestTable() / (0.95 * NodeTable.MAX_SIZE));
    }

    private void collect(boolean keepResults) {
        GarbageCollector collector = new GarbageCollector(store, grid);
        collector.mark(root, keepResults);
        converter.clear();
        populations = new PopulationCache(store);
        root = collector.compact(root);
    }
}
