package life.analysis;

import life.core.Board;

/** The population at which a search gives up, so that a huge or an explosive pattern gets an answer too. */
record PopulationLimit(long maxCells) {

    private static final long MAX_POPULATION = 20_000_000;
    private static final long MAX_GROWTH = 1_000_000;

    /** The limit for a search that starts from a board. A small finite board may fill up. */
    static PopulationLimit from(Board start) {
        boolean small = start.edges().isFinite()
                && (long) start.edges().width() * start.edges().height() <= MAX_POPULATION;
        return new PopulationLimit(
                small ? MAX_POPULATION : Math.min(population(start), MAX_POPULATION - MAX_GROWTH) + MAX_GROWTH);
    }

    /** The number of live cells, or the largest {@code long} if there are more. */
    static long population(Board board) {
        return board.tree().root().population();
    }

    boolean isExceededBy(Board board) {
        return population(board) > maxCells;
    }
}
