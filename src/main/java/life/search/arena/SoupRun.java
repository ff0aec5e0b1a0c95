package life.search.arena;

import life.library.soup.Soup;

/** A soup as it runs: the cells in an arena, and the ships that have left it. The object is reused for the next soup. */
final class SoupRun {

    /** The generations between two looks for escaping ships. */
    private static final int INTERVAL = 32;

    private final Arena arena;
    private final EscapingShips ships;
    private int generation;

    /** The generation up to which the arena cannot affect the removed ships, or the next look if that is sooner. */
    private int nextCheck;

    SoupRun(Arena arena, ShipRecogniser recogniser) {
        this.arena = arena;
        this.ships = new EscapingShips(arena, recogniser);
    }

    void start(Soup soup) {
        clear();
        soup.forEachCell(arena::add);
    }

    /** Returns to an empty generation 0. */
    void clear() {
        arena.clear();
        ships.clear();
        generation = 0;
        nextCheck = INTERVAL;
    }

    Arena arena() {
        return arena;
    }

    EscapingShips ships() {
        return ships;
    }

    int generation() {
        return generation;
    }

    /** Runs to a later, even generation, or stops sooner if the arena falls asleep or overflows. */
    void runTo(int end) {
        do {
            if (generation == nextCheck) {
                checkShips();
            }
            generation += arena.advance(Math.min(end, nextCheck) - generation);
        } while (generation < end && !arena.isAsleep() && !arena.hasOverflowed());
    }

    private void checkShips() {
        if (generation % INTERVAL == 0) {
            ships.removeOutermost(generation);
        }
        int safeTime = ships.putBackThreatened(generation);
        nextCheck += Math.min(safeTime & -2, INTERVAL - generation % INTERVAL);
    }
}
