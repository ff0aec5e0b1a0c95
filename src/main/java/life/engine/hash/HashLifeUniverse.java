package life.engine.hash;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import life.core.Rule;
import life.core.error.CoordinateLimitException;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/**
 * Cells on the infinite plane under one rule, which HashLife advances. Work that is cancelled leaves the cells as they
 * were, and what it had evaluated is kept. After an {@link OutOfMemoryError} a universe must not be used again.
 */
public final class HashLifeUniverse {

    private final CancellationPoint cancellation = new CancellationPoint();
    private final long budget;
    private final boolean backgroundFlashes;
    private final NodeStore store;
    private final QuadtreeConverter converter;
    private PopulationCache populations;
    private RootNode root = new RootNode(RootNode.MIN_LEVEL, NodeTable.EMPTY);

    /** An empty universe, which collects its garbage whenever its tables pass the budget in bytes. */
    public HashLifeUniverse(Rule rule, long budget) {
        this.budget = budget;
        this.backgroundFlashes = rule.backgroundAt(0) != rule.backgroundAt(1);
        this.store = new NodeStore(rule, new Safepoint(this::pollAndCollect), cancellation);
        this.converter = new QuadtreeConverter(store, cancellation);
        this.populations = new PopulationCache(store);
    }

    /** Replaces the cells, and says whether that was done before it was cancelled. */
    public boolean load(Quadtree cells, BooleanSupplier isCancelled) {
        return cancellation.attempt(
                () -> {
                    root = converter.toRoot(cells.root());
                    pollAndCollect();
                },
                isCancelled);
    }

    /** Whether from this generation the only step is one of a single generation. */
    public boolean needsSingleStep(long generation) {
        return backgroundFlashes && generation % 2 != 0;
    }

    /** Advances the cells of a generation by 2 to a power, and says whether that was done before it was cancelled. */
    public boolean step(long generation, int exponent, BooleanSupplier isCancelled) {
        Step step = new Step(exponent, needsSingleStep(generation));
        return cancellation.attempt(() -> root = inRange(root.after(step, store)), isCancelled);
    }

    public Quadtree cells() {
        return Quadtree.centred(converter.toBranch(root));
    }

    public BigInteger population() {
        return populations.of(root.level(), root.node());
    }

    /** The size of the tables. */
    public long bytes() {
        return store.bytes();
    }

    private static RootNode inRange(RootNode root) {
        if (root.level() > Node.MAX_LEVEL) {
            throw new CoordinateLimitException();
        }
        return root;
    }

    private void pollAndCollect() {
        cancellation.check();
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

    /** How much is used of the budget or, if that is more, of the numbers that a level can spare for its nodes. */
    private double fullness() {
        return Math.max((double) bytes() / budget, store.largestTable() / (0.95 * NodeTable.MAX_SIZE));
    }

    private void collect(boolean keepResults) {
        GarbageCollector collector = new GarbageCollector(store, cancellation);
        collector.mark(root, keepResults);
        converter.forget();
        populations = new PopulationCache(store);
        root = collector.compact(root);
    }
}
