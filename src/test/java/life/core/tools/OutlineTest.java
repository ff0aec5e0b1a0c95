package life.core.tools;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OutlineTest {

    @Test
    void nothingHasNoOutline() {
        assertThat(Outline.trace(Set.of())).isEmpty();
    }

    @Test
    void aSingleCellIsItsOwnOutline() {
        assertThat(outline("O")).isEqualTo("0,0");
    }

    @Test
    void aBlockIsWalkedClockwiseFromItsBottomLeft() {
        assertThat(outline("OO\nOO")).isEqualTo("0,1 0,0 1,0 1,1");
    }

    @Test
    void aLineIsWalkedThereAndBack() {
        assertThat(outline("OOO")).isEqualTo("0,0 1,0 2,0 1,0");
        assertThat(outline("O\nO\nO")).isEqualTo("0,2 0,1 0,0 0,1");
    }

    @Test
    void soIsADiagonal() {
        assertThat(outline("O..\n.O.\n..O")).isEqualTo("0,0 1,1 2,2 1,1");
        assertThat(outline("..O\n.O.\nO..")).isEqualTo("0,2 1,1 2,0 1,1");
    }

    @Test
    void aWalkGoesOnWhenItPassesThroughItsStart() {
        assertThat(outline("""
                .OO
                O..
                .OO
                """)).isEqualTo("0,1 1,0 2,0 1,0 0,1 1,2 2,2 1,2");
    }

    @Test
    void holesAndInnerCellsAreLeftOut() {
        assertThat(outline("""
                OOOOO
                OO..O
                OOOOO
                """)).isEqualTo("0,2 0,1 0,0 1,0 2,0 3,0 4,0 4,1 4,2 3,2 2,2 1,2");
    }

    @Property(seed = "6", tries = 500)
    void theOutlineIsAClockwiseWalkOverTheCellsThatAFloodFromOutsideReaches(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Point middle = new Point(0, 0);
        Board soup = RandomFill.of(
                        Board.empty(Edges.INFINITE), new Box(-5, -5, 10, 10), random.nextDouble(0.3, 0.8), random)
                .with(middle, true);
        Set<Point> group = flood(middle, cell -> cell.within(1).stream(), soup::isAlive);
        Box frame = new Box(-6, -6, 12, 12);
        Set<Point> outside =
                flood(new Point(-6, -6), OutlineTest::sides, cell -> frame.contains(cell) && !group.contains(cell));

        List<Point> outline = Outline.trace(group);

        assertThat(Set.copyOf(outline))
                .isEqualTo(group.stream()
                        .filter(cell -> sides(cell).anyMatch(outside::contains))
                        .collect(toSet()));
        long twiceTheArea = 0;
        for (int i = 0; i < outline.size(); i++) {
            Point from = outline.get(i);
            Point to = outline.get((i + 1) % outline.size());
            assertThat(from.within(1)).contains(to);
            twiceTheArea += from.x() * to.y() - to.x() * from.y();
        }
        assertThat(twiceTheArea).as("signed area, with y downwards").isNotNegative();
    }

    private static String outline(String picture) {
        return Outline.trace(Board.fromPicture(picture).occupiedCells().collect(toSet())).stream()
                .map(cell -> cell.x() + "," + cell.y())
                .collect(Collectors.joining(" "));
    }

    private static Stream<Point> sides(Point cell) {
        return Stream.of(cell.plus(1, 0), cell.plus(-1, 0), cell.plus(0, 1), cell.plus(0, -1));
    }

    private static Set<Point> flood(Point source, Function<Point, Stream<Point>> neighbours, Predicate<Point> open) {
        Set<Point> reached = new HashSet<>(Set.of(source));
        Deque<Point> front = new ArrayDeque<>(reached);
        while (!front.isEmpty()) {
            neighbours.apply(front.pop()).filter(open).filter(reached::add).forEach(front::push);
        }
        return reached;
    }
}
