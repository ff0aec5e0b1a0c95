package life.engine.hash;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import life.core.Rule;
import life.core.error.CoordinateLimitException;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/**
 * Cells on the infinite plane under one rule, which HashLife advances. Work that is cancelled leaves the cells as they
 * were, and what it had learnt is kept. After an {@link OutOfMemoryError} a universe must not be used again.
 */
public final class Universe {

    private final Interruption interruption = new Interruption();
    private final long budget;
    private final boolean backgroundFlashes;
    private final Forest forest;
    private final Translation translation;
    private Headcount headcount;
    private Root root = new Root(Root.MIN_LEVEL, Table.EMPTY);

    /** An empty universe, which collects its garbage whenever its tables pass the budget in bytes. */
    public Universe(Rule rule, long budget) {
        this.budget = budget;
        this.backgroundFlashes = rule.backgroundAt(0) != rule.backgroundAt(1);
        this.forest = new Forest(rule, new Checkpoint(this::doChores), interruption);
        this.translation = new Translation(forest, interruption);
        this.headcount = new Headcount(forest);
    }

    /** Replaces the cells, and says whether that was done before it was cancelled. */
    public boolean load(Quadtree cells, BooleanSupplier isCancelled) {
        return interruption.attempt(
                () -> {
                    root = translation.toRoot(cells.root());
                    doChores();
                },
                isCancelled);
    }

    /** Whether from this generation the only leap is one of a single generation. */
    public boolean mustStepFrom(long generation) {
        return backgroundFlashes && generation % 2 != 0;
    }

    /** Advances the cells of a generation by 2 to a power, and says whether that was done before it was cancelled. */
    public boolean leap(long generation, int exponent, BooleanSupplier isCancelled) {
        Leap leap = new Leap(exponent, mustStepFrom(generation));
        return interruption.attempt(() -> root = inRange(root.after(leap, forest)), isCancelled);
    }

    public Quadtree cells() {
        return Quadtree.centred(translation.toBranch(root));
    }

    public BigInteger population() {
        return headcount.of(root.level(), root.node());
    }

    /** The size of the tables. */
    public long bytes() {
        return forest.bytes();
    }

    private static Root inRange(Root root) {
        if (root.level() > Node.MAX_LEVEL) {
            throw new CoordinateLimitException();
        }
        return root;
    }

    private void doChores() {
        interruption.check();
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
        return Math.max((double) bytes() / budget, forest.largestTable() / (0.95 * Table.MAX_SIZE));
    }

    private void collect(boolean keepFutures) {
        Collector collector = new Collector(forest, interruption);
        collector.mark(root, keepFutures);
        translation.forget();
        headcount = new Headcount(forest);
        root = collector.compact(root);
    }
}
