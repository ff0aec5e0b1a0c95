package life.analysis;

import java.util.List;
import java.util.function.BooleanSupplier;
import life.core.Board;
import life.core.Moment;
import life.core.tree.Quadtree;

/**
 * A board, split into the objects that repeat and the rest.
 *
 * <p>The board is run as a {@link Lineage}. After 4 generations, then 8, 16 and so on, each group is tried alone for as
 * long again, and those that repeat {@linkplain Claims claim} their cells on the original board. That goes on until
 * the board is shown to be settled or the budget is spent. An object that is wrecked later in the run keeps its claim.
 *
 * @param isSettled whether the objects are all that there is, and have been shown never to meet
 */
record Separation(World world, List<Body> bodies, Quadtree rest, boolean isSettled) {

    /** The most cells that can be split. */
    static final int MAX_POPULATION = 1_000_000;

    private static final int FIRST_LOOK = 4;
    private static final int LAST_LOOK = 1 << 14;

    /** Takes the first look whatever the budget, which is in the units of {@link Effort}. */
    static Separation of(Moment moment, long budget, BooleanSupplier cancelled) {
        Board board = moment.board();
        long start = moment.generation();
        World world = World.of(board);
        Effort effort = new Effort(budget, cancelled);
        Places cells = Places.of(board.tree());
        Claims claims = new Claims(cells, start, world, effort);
        Lineage lineage = new Lineage(cells, start, world, effort);
        boolean settled = board.isEmpty();
        for (int age = FIRST_LOOK; !settled && age <= LAST_LOOK && reaches(lineage, start, age, effort); age *= 2) {
            Recogniser recogniser = new Recogniser(world, start + age, age, effort);
            boolean changed = false;
            for (Figure group : lineage.groups()) {
                effort.spend(group.population());
                for (Body body : recogniser.objectsIn(group)) {
                    changed |= claims.grant(body);
                }
            }
            settled = changed && claims.coverEverything() && Traffic.isClear(claims.bodies(), start, world, cancelled);
        }
        return new Separation(world, claims.bodies(), claims.unclaimedCells(), settled);
    }

    private static boolean reaches(Lineage lineage, long start, int age, Effort effort) {
        while (lineage.generation() < start + age) {
            boolean overdrawn = effort.isSpent() && age > FIRST_LOOK;
            if (overdrawn || lineage.population() == 0 || lineage.population() > 2 * MAX_POPULATION) {
                return false;
            }
            lineage.step();
        }
        return true;
    }
}
