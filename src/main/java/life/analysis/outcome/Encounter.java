package life.analysis.outcome;

import java.util.stream.Stream;
import life.analysis.circuit.Spaceship;
import life.analysis.objects.Walls;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;

/**
 * A piece and the rest of a board. All three boards have the same rule and edges. Unless there are walls, a History
 * board is reduced to its living cells, which then follow the two-state rule.
 *
 * @param rest the board without the piece
 * @param piece the piece alone, at its place
 * @param together the board with the piece put down
 */
public record Encounter(Moment rest, Board piece, Board together) {

    /** Objects are told apart on boards up to this population. */
    static final int MAX_POPULATION = 4000;

    /** A glider takes 4 generations to cross a cell, and a loop crosses the pattern twice. */
    private static final int GENERATIONS_PER_CELL = 8;

    /** Added to the travelling time, for the reaction itself. */
    private static final int REACTION_GENERATIONS = 500;

    private static final int MAX_GENERATIONS = 4000;
    private static final long MAX_CELL_GENERATIONS = 20_000_000;

    public Encounter {
        if (Stream.of(rest.board(), piece).noneMatch(side -> Walls.of(side).exist())) {
            rest = rest.with(rest.board().living());
            piece = piece.living();
            together = together.living();
        }
    }

    /** The piece's live cells are added to the rest. */
    public static Encounter adding(Board piece, Moment rest) {
        return new Encounter(rest, rest.board().withCellsOf(piece), rest.board().union(piece));
    }

    /** Whether the board is small enough, and of the right kind, for its spaceships and other objects to be told apart. */
    public boolean canFollowShips() {
        return Spaceship.canFindOn(rest.with(together)) && population() <= MAX_POPULATION;
    }

    /** Some cells at the start of a run. That is generation 0, or 1 if the background flashes and is in its odd phase. */
    Moment startOf(Board cells) {
        return new Moment(cells, cells.automaton().flashes() ? rest.generation() % 2 : 0);
    }

    /** The same cells without the board's edges. */
    Encounter onPlane() {
        return new Encounter(
                rest.with(rest.board().withEdges(Edges.INFINITE)),
                piece.withEdges(Edges.INFINITE),
                together.withEdges(Edges.INFINITE));
    }

    /**
     * How many generations to look ahead: long enough for a glider to cross both sides and react, but fewer on a crowded
     * board.
     */
    long horizon() {
        Box span = together.bounds().orElse(new Box(0, 0, 1, 1));
        long cells = Math.min(MAX_GENERATIONS, Math.max(span.width(), span.height()));
        long wanted = Math.min(MAX_GENERATIONS, (GENERATIONS_PER_CELL * cells + REACTION_GENERATIONS) / 100 * 100);
        return Math.min(wanted, MAX_CELL_GENERATIONS / Math.max(1, population()));
    }

    /** The population of whichever of the three boards has the most cells. */
    long population() {
        return Math.max(
                together.populationAsLong(),
                Math.max(piece.populationAsLong(), rest.board().populationAsLong()));
    }
}
