package life.engine.tile;

import java.util.List;
import java.util.Random;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.rule.Rule;
import life.core.tools.RandomFill;

/** Random rules, edges and boards that favour the awkward cases. */
public final class RandomBoards {

    private static final List<String> RULES = List.of(
            "B3/S23", "B3678/S34678", "B2/S", "B1357/S1357", "B03/S23", "B0123478/S01234678", "B2-a/S12", "B2/S34H");
    private static final List<Integer> SIZES = List.of(1, 2, 3, 7, 63, 64, 65, 126, 127, 128, 129, 130, 200, 256, 1001);

    private RandomBoards() {}

    /** A well-known rule, or any life-like one, or any at all. */
    public static Rule rule(Random random) {
        int counts = random.nextInt();
        return switch (random.nextInt(4)) {
            case 0 -> Rule.of(cells -> (counts >> (cells.liveNeighbours() + (cells.isCentreAlive() ? 9 : 0)) & 1) != 0);
            case 1 -> Rule.of(cells -> random.nextInt(3) == 0);
            default -> Rule.parse(oneOf(RULES, random));
        };
    }

    static Edges edges(Random random) {
        int width = size(random);
        int height = size(random);
        String shift = "%+d".formatted(random.nextInt(300) - 150);
        Edges centred = Edges.parse(oneOf(
                List.of(
                        "",
                        ":P" + width + "," + height,
                        ":P0," + height,
                        ":T" + width + "," + height,
                        ":T0," + height,
                        ":T" + width + ",0",
                        ":T" + width + shift + "," + height,
                        ":T" + width + "," + height + shift,
                        ":K" + width + "*," + height,
                        ":K" + width + "*+1," + height,
                        ":K" + width + "," + height + "*",
                        ":K" + width + "," + height + "*+1",
                        ":C" + width + "," + height,
                        ":S" + width),
                random));
        return random.nextInt(4) == 0 ? centred.fromOrigin() : centred;
    }

    /** The board with a few more small soups, at corners, along edges and where tiles meet. */
    static Board sprinkled(Board board, Random random) {
        Board result = board;
        for (int i = 0; i < 4; i++) {
            result = RandomFill.of(result, awkwardBox(board.edges(), 9, random), 0.4, random);
        }
        return result;
    }

    /** A square at a corner, on an edge or where tiles meet. */
    static Box awkwardBox(Edges edges, int side, Random random) {
        long x = coordinate(edges.box().x(), edges.width(), random);
        long y = coordinate(edges.box().y(), edges.height(), random);
        return new Box(x - side / 2, y - side / 2, side, side);
    }

    private static long coordinate(long first, int size, Random random) {
        return size == 0
                ? oneOf(List.of(0L, -64L, 61L, -(1L << 61), (1L << 40) + 3), random)
                : oneOf(List.of(first, first + size - 1, first + random.nextInt(size), 0L), random);
    }

    private static int size(Random random) {
        return random.nextInt(10) == 0 ? Edges.MAX_SIZE : oneOf(SIZES, random);
    }

    private static <T> T oneOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
