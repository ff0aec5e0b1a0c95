package life.analysis.settle;

import life.core.Board;

/** The population at which a search gives up, so that a huge or explosive pattern cannot exhaust time or memory. */
public record PopulationLimit(long maxCells) {

    private static final long MAX_POPULATION = 20_000_000;
    private static final long MAX_GROWTH = 1_000_000;

    /** Allows 1,000,000 cells of growth, up to 20,000,000 in all. A finite board of up to that area may fill up. */
    public static PopulationLimit from(Board start) {
        boolean small = start.edges().isFinite()
                && (long) start.edges().width() * start.edges().height() <= MAX_POPULATION;
        return new PopulationLimit(
                small ? MAX_POPULATION : Math.min(start.populationAsLong(), MAX_POPULATION - MAX_GROWTH) + MAX_GROWTH);
    }

    public boolean isExceededBy(Board board) {
        return board.populationAsLong() > maxCells;
    }
}
