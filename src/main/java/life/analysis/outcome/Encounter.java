package life.analysis.outcome;

import java.util.stream.Stream;
import life.analysis.objects.Walls;
import life.core.Board;
import life.core.Box;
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

    /** A glider takes 4 generations to cross a cell. */
    private static final int GENERATIONS_PER_CELL = 4;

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

    /** How far to look ahead: long enough for a glider to cross both parts and react, but less on a crowded board. */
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
