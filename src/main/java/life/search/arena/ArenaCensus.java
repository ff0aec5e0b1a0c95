package life.search.arena;

import java.util.ArrayList;
import java.util.List;
import life.analysis.Classification;
import life.concurrent.CancellationToken;
import life.core.rule.Rule;
import life.engine.tile.kernel.FastestKernel;
import life.engine.tile.kernel.RowKernelPair;
import life.library.soup.Soup;

/**
 * Counts the objects of one soup after another, and gives an answer only when it has a proof. An instance takes about 4
 * MB and belongs to one thread. Every limit is counted work, so the outcome for a soup is the same on every machine.
 */
public final class ArenaCensus {

    /** How a run ended. */
    public enum SoupFate {
        /** The soup has settled, and its objects are known. */
        SETTLED,
        /** More than 8,192 rows of 60 cells were changing at once. */
        EXPLODED,
        /** The soup passed another limit, and needs the full census. */
        UNDECIDED
    }

    /** The kernels and the cache of one rule, which the threads of a search share. */
    public static final class Factory {

        private final FastestKernel<RowKernelPair> kernels;
        private final ClusterCache cache;

        public Factory(Rule rule) {
            kernels = RowKernelPair.fastest(rule);
            cache = new ClusterCache(rule);
        }

        /** Prepares the vector kernels in the background. */
        public void warmUp() {
            kernels.warmUp();
        }

        /** A census for one thread. Once the token has cancelled it, it must not be used again. */
        public ArenaCensus create(CancellationToken token) {
            return new ArenaCensus(kernels, cache, token);
        }
    }

    /** The generations between two tests for a repeat. It is a multiple of the commonest periods. */
    private static final int INTERVAL = 96;

    private static final int MAX_GENERATIONS = 600 * INTERVAL;
    private static final int MAX_AWAKE_ROWS = 8192;
    private static final int MAX_SHIPS = 1000;

    private final CancellationToken token;
    private final SoupRun run;
    private final Ash ash;
    private final SettlingReplay replay;
    private final RepeatDetector repeats = new RepeatDetector(MAX_GENERATIONS / INTERVAL);
    private final List<Classification> objects = new ArrayList<>();
    private int period;

    private ArenaCensus(FastestKernel<RowKernelPair> kernels, ClusterCache cache, CancellationToken token) {
        Arena scratch = new Arena(kernels);
        ShipRecogniser recogniser = new ShipRecogniser(cache, scratch, token);
        this.token = token;
        this.run = new SoupRun(new Arena(kernels), recogniser);
        this.ash = new Ash(cache, scratch, token);
        this.replay = new SettlingReplay(new SoupRun(new Arena(kernels), recogniser));
    }

    /** Runs a soup until it has settled or passes a limit. */
    public SoupFate run(Soup soup) {
        run.start(soup);
        repeats.clear();
        Arena arena = run.arena();
        while (run.generation() < MAX_GENERATIONS && run.ships().size() <= MAX_SHIPS) {
            token.throwIfCancelled();
            run.runTo((run.generation() / INTERVAL + 1) * INTERVAL);
            if (arena.awakeRows().rowCount() > MAX_AWAKE_ROWS) {
                return SoupFate.EXPLODED;
            }
            if (arena.hasOverflowed()) {
                break;
            }
            int maxPeriod = arena.isAsleep() ? 2 : repeats.sample(run) * INTERVAL;
            period = maxPeriod == 0 ? 0 : ash.period(run, maxPeriod);
            if (period > 0) {
                return ash.listObjects(run, period, objects) ? SoupFate.SETTLED : SoupFate.UNDECIDED;
            }
        }
        return SoupFate.UNDECIDED;
    }

    /** The objects of the soup that has just settled, one element for each. The next run reuses the list. */
    public List<Classification> objects() {
        return objects;
    }

    /**
     * The generation at which the last soup settled or, if that is below a minimum, any number below the minimum. It
     * may be asked only once for each soup. Most soups stop below the minimum and cost nothing; the others are run again.
     */
    public long settlingGeneration(Soup soup, long minimum) {
        return run.generation() < minimum ? 0 : replay.settlingGeneration(soup, run, period, (int) minimum);
    }
}
