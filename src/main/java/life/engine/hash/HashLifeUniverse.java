package life.engine.hash;

import java.math.BigInteger;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.error.CoordinateLimitException;
import life.core.rule.Automaton;
import life.core.tree.Node;
import life.engine.hash.leaf.BaseCase;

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
    private PopulationCache populations;
    private RootNode root = new RootNode(RootNode.MIN_LEVEL, NodeTable.EMPTY);

    /** An empty universe, which collects its garbage whenever its tables pass the budget in bytes. */
    public HashLifeUniverse(Automaton automaton, long budget) {
        this.budget = budget;
        this.backgroundFlashes = automaton.flashes();
        this.store = new NodeStore(BaseCase.of(automaton), safepoint);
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
     * Advances the cells by 2<sup>exponent</sup> generations. Returns false if it was cancelled first. Under a flashing
     * background, a step from an odd generation must be one generation.
     */
    public boolean step(long generation, int exponent, CancellationToken token) {
        Step step = new Step(exponent, backgroundFlashes && generation % 2 != 0);
        return safepoint.attempt(() -> root = inRange(root.after(step, store)), token);
    }

    /** The template's rule and edges, with the present cells. */
    public Board toBoard(Board template) {
        return converter.toBoard(root, template);
    }

    /** The number of live cells. */
    public BigInteger population() {
        return populations.of(root.level(), root.node());
    }

    /** The number of results that have been computed. */
    public long nodesEvaluated() {
        return safepoint.nodesPassed();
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
        GarbageCollector collector = new GarbageCollector(store);
        collector.mark(root, keepResults);
        converter.clear();
        populations = new PopulationCache(store);
        root = collector.compact(root);
    }
}
