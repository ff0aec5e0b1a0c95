package life.search;

import life.analysis.Analysis;
import life.analysis.simulation.Simulator;
import life.core.Moment;

/**
 * Recognises a soup whose population rises and falls ever more widely, as a replicator's does.
 *
 * <p>The population of a board that has settled, or that grows at a steady rate, falls only by as much as its objects
 * vary within their periods. So the census finds neither in such a soup, but it takes seconds to give up, because it
 * counts the cells of some 50,000 generations. This test counts about 50, and lets the engine leap between them.
 */
final class PopulationSwings {

    /** A fall from the highest population so far is deep if it has a cell for this many generations of the soup's age. */
    private static final long GENERATIONS_PER_CELL = 256;

    /** No oscillator, gun or puffer that the census finds in a soup varies by this many cells. */
    private static final long DECISIVE_FALL = 10_000;

    /** A fall does not lengthen the test once the population times the age is more than this. */
    private static final long MAX_CELL_GENERATIONS = 20_000_000_000L;

    private static final long FIRST_AGE = 4096;
    private static final long COUNTS_PER_DOUBLING = 8;

    /**
     * The cells are counted this many generations before multiples of a power of two. At the multiples themselves, a
     * replicator whose period is a power of two always has few copies.
     */
    private static final long OFFSET = 200;

    private PopulationSwings() {}

    /**
     * Whether a soup's population has a deep fall each time its age doubles, and then a decisive one that starts after the
     * census's last generation. Most soups that do not are known by generation 16,384.
     */
    static boolean keepWidening(Moment soup, Simulator simulator) {
        Moment reached = soup;
        long peak = 0;
        long latePeak = 0;
        long end = 4 * FIRST_AGE;
        for (long age = FIRST_AGE; age <= end; age += Long.highestOneBit(age) / COUNTS_PER_DOUBLING) {
            reached = simulator.runTo(reached, age - OFFSET);
            long population = reached.board().populationAsLong();
            if (latePeak - population >= DECISIVE_FALL) {
                return true;
            }
            if (peak - population >= age / GENERATIONS_PER_CELL && population <= MAX_CELL_GENERATIONS / age) {
                end = Math.max(end, 2 * age);
            }
            peak = Math.max(peak, population);
            latePeak = reached.generation() > Analysis.DEFAULT_LIMIT ? Math.max(latePeak, population) : 0;
        }
        return false;
    }
}
