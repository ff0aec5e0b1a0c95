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
 * the board is shown to be settled or patience runs out. An object that is wrecked later in the run keeps its claim.
 *
 * @param isSettled whether the objects are all that there is, and have been shown never to meet
 */
record Separation(World world, List<Body> bodies, Quadtree rest, boolean isSettled) {

    /** The most cells that can be split. */
    static final int MAX_POPULATION = 1_000_000;

    private static final int FIRST_LOOK = 4;

    /** How long to wait for objects that will meet to turn out to be one, as in a glider loop, and at what cost. */
    private static final int LONGEST_WAIT = 256;

    private static final int WORK_OF_WAITING = 200_000;

    /** The first look is taken whatever the budget. */
    static Separation of(Moment moment, Patience patience, BooleanSupplier cancelled) {
        Board board = moment.board();
        long start = moment.generation();
        World world = World.of(board);
        Effort effort = new Effort(patience.budget(), cancelled);
        Places cells = Places.of(board.tree());
        Claims claims = new Claims(cells, start, world, effort);
        Lineage lineage = new Lineage(cells, start, world, effort);
        boolean settled = board.isEmpty();
        for (int age = FIRST_LOOK; !settled && age <= patience.longestPeriod(); age *= 2) {
            int merges = lineage.merges();
            if (!reaches(lineage, start, age, effort)) {
                break;
            }
            if (claim(claims, lineage, new Recogniser(world, start + age, age, effort), effort)) {
                settled = claims.coverEverything() && Traffic.isClear(claims.bodies(), start, world, cancelled);
            } else if (claims.coverEverything()
                    && lineage.merges() == merges
                    && age >= Math.min(LONGEST_WAIT, WORK_OF_WAITING / cells.size())) {
                break;
            }
        }
        return new Separation(world, claims.bodies(), claims.unclaimedCells(), settled);
    }

    /** Says whether any claim was new. */
    private static boolean claim(Claims claims, Lineage lineage, Recogniser recogniser, Effort effort) {
        boolean changed = false;
        for (Figure group : lineage.groups()) {
            effort.spend(group.population());
            for (Body body : recogniser.objectsIn(group)) {
                changed |= claims.grant(body);
            }
        }
        return changed;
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
