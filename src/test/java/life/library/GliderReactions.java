package life.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.format.Apgcode;

/** Checks what becomes of the gliders in a building part, by running it with {@link Board#next()}. */
final class GliderReactions {

    /** Every reaction in the library is over by then. It is a multiple of each part's period. */
    private static final int DURATION = 240;

    /** How far the gliders are moved back, to show that they can come from afar. It takes them 120 generations. */
    private static final int APPROACH = 30;

    private record Glider(Board cells, int dx, int dy) {}

    private GliderReactions() {}

    static boolean eats(Board start, int period) {
        return leftBesideRecoveredPart(start, period).filter(Board::isEmpty).isPresent();
    }

    static boolean reflects(Board start, Behaviour behaviour) {
        return leftBesideRecoveredPart(start, behaviour.generations())
                .filter(left -> isTurned(start, left, behaviour))
                .isPresent();
    }

    static boolean turnsOnce(Board start, Behaviour behaviour) {
        return comesFromAfar(start) && isTurned(start, after(start, DURATION), behaviour);
    }

    static boolean builds(Board start, int generation, LibraryEntry object) {
        List<String> phases = Stream.iterate(object.pattern().board(), Board::next)
                .limit(object.behaviour().generations())
                .map(GliderReactions::shapeOf)
                .toList();
        Board before = after(start, generation - 1);
        return partOf(start).isEmpty()
                && comesFromAfar(start)
                && !phases.contains(shapeOf(before))
                && phases.contains(shapeOf(before.next()));
    }

    /** What else is on the board in the end, if the part has this shortest period and is whole again. */
    private static Optional<Board> leftBesideRecoveredPart(Board start, int period) {
        Board part = partOf(start);
        Board end = after(start, DURATION);
        boolean hasPeriod = after(part, period).equals(part)
                && Stream.iterate(part.next(), Board::next).limit(period - 1L).noneMatch(part::equals);
        return Optional.of(end.minus(part))
                .filter(left ->
                        hasPeriod && comesFromAfar(start) && part.minus(end).isEmpty());
    }

    private static boolean isTurned(Board start, Board left, Behaviour behaviour) {
        List<Glider> incoming = glidersIn(start);
        return incoming.size() == 1
                && incoming.get(0).dx() + incoming.get(0).dy() == 2
                && asGlider(left)
                        .filter(out -> out.dx() + out.dy() != 2)
                        .filter(out -> out.dx() == behaviour.dx() && out.dy() == behaviour.dy())
                        .isPresent();
    }

    private static boolean comesFromAfar(Board start) {
        List<Glider> gliders = glidersIn(start);
        Board earlier = partOf(start);
        for (Glider glider : gliders) {
            earlier = earlier.pasted(glider.cells(), (long) -APPROACH * glider.dx(), (long) -APPROACH * glider.dy());
        }
        return !gliders.isEmpty() && after(earlier, 4 * APPROACH).equals(start);
    }

    private static Board partOf(Board start) {
        return glidersIn(start).stream().map(Glider::cells).reduce(start, Board::minus);
    }

    private static List<Glider> glidersIn(Board board) {
        List<Glider> gliders = new ArrayList<>();
        for (Board rest = board; !rest.isEmpty(); ) {
            Board island = islandAt(rest.occupiedCells().findFirst().orElseThrow(), rest);
            asGlider(island).ifPresent(gliders::add);
            rest = rest.minus(island);
        }
        return gliders;
    }

    private static Board islandAt(Point cell, Board board) {
        Board island = board.cleared().with(cell, true);
        for (Board before = board.cleared(); !island.equals(before); ) {
            before = island;
            for (Point member : before.occupiedCells().toList()) {
                island = island.union(board.cropped(new Box(member.x() - 1, member.y() - 1, 3, 3)));
            }
        }
        return island;
    }

    private static Optional<Glider> asGlider(Board cells) {
        return Stream.of(1, -1)
                .flatMap(dx -> Stream.of(new Glider(cells, dx, 1), new Glider(cells, dx, -1)))
                .filter(glider -> cells.populationAsLong() == 5
                        && after(cells, 4).equals(cells.translated(glider.dx(), glider.dy())))
                .findFirst();
    }

    private static String shapeOf(Board board) {
        return board.isEmpty() ? "" : Apgcode.encode(List.of(board));
    }

    private static Board after(Board board, int generations) {
        return Stream.iterate(board, Board::next).skip(generations).findFirst().orElseThrow();
    }
}
